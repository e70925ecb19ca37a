import { english } from '../../components/applicant/languages/en';
import { fields, fieldsIn, sections } from '../../lib/domain/application/fields';
import { expect, visit } from './fixtures';
import { smallPhoto } from './sample-files';

export const DEMO_LINK = '/new-application/?ref=SitiAminah';

/** As an applicant types them. */
export const sampleEntries = {
  customer_name: 'Nur Aisyah binti Rahman',
  customer_id_card_no: '900101-14-5678',
  customer_race: 'Malay',
  customer_marital_status: 'Married',
  customer_no_of_children: '2',
  customer_education_level: 'Diploma',
  customer_phone: '012-345 6789',
  customer_home_address: '12, Jalan Kenanga 3, 40000 Shah Alam',
  mother_name: 'Salmah binti Omar',
  emergency_contact_name: 'Rahman bin Yusof',
  emergency_contact_relationship: 'Parents',
  emergency_contact_phone: '019-876 5432',
  employment_company_name: 'Kenanga Logistik Sdn Bhd',
  employment_occupation_sector: 'Transportation and Storage',
  employment_position: 'Supervisor',
  employment_type: 'permanent',
  employment_joined_date: '2021-03-15',
  employment_office_address: '8, Jalan Pelabur 23/1, 40300 Shah Alam',
  bank_name: 'Maybank',
  disbursement_acc_no: '5140 1234 5678',
};

export const control = (page, name) => page.locator(`form [name="${name}"]`);

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const documentCard = (page, type) => page.locator('section', { has: page.locator(`input[name="${type}"]`) });

export const expectStep = (page, step, texts = english) =>
  expect(page.getByRole('heading', { level: 1 })).toHaveText(texts.headings[step]);

async function pickDate(page, name, date, { application: { calendar } }) {
  await control(page, name).click();
  const sheet = page.getByRole('dialog');
  await sheet.getByRole('button', { name: calendar.exactDay }).click();
  await sheet.getByRole('combobox', { name: calendar.year }).selectOption(date.slice(0, 4));
  await sheet.getByRole('combobox', { name: calendar.month }).selectOption(String(Number(date.slice(5, 7)) - 1));
  await sheet.locator(`[data-day="${date}"] button`).click();
  await expect(sheet).toBeHidden();
}

export async function fillSection(page, section, overrides = {}, texts = english) {
  const entries = { ...sampleEntries, ...overrides };
  for (const name of fieldsIn(section).filter((field) => field in entries)) {
    const { kind } = fields[name];
    if (kind === 'choice') await control(page, name).selectOption(entries[name]);
    else if (kind === 'joinedDate') await pickDate(page, name, entries[name], texts);
    else await control(page, name).fill(entries[name]);
  }
  if (section === 'personal') await control(page, 'consent').check();
}

/** Adds files of one type, and waits until each has its tile. */
export async function addFiles(page, type, files) {
  const tiles = documentCard(page, type).getByRole('listitem');
  const before = await tiles.count();
  await control(page, type).setInputFiles(files);
  await expect(tiles).toHaveCount(before + files.length);
}

/** From the first step of an open form to the documents. */
export async function fillSections(page, overrides = {}, texts = english) {
  for (const section of sections) {
    await expectStep(page, section, texts);
    await fillSection(page, section, overrides, texts);
    await button(page, texts.next).click();
  }
  await expectStep(page, 'documents', texts);
}

/** From the first step of an open form to the review. */
export async function fillToReview(page, { documents = {}, ...overrides } = {}, texts = english) {
  await fillSections(page, overrides, texts);
  for (const [type, files] of Object.entries({ id_card: [await smallPhoto()], ...documents })) {
    await addFiles(page, type, files);
  }
  await button(page, texts.next).click();
  await expectStep(page, 'review', texts);
}

/** The number on the success screen. */
export async function submittedCaseId(page, texts = english) {
  await expect(page.getByRole('heading', { name: texts.submitted.title })).toBeVisible();
  return Number((await page.getByText(/^#\d+$/).textContent()).slice(1));
}

/**
 * Applies as an applicant does, and returns the case's id. `overrides` holds entries by field name,
 * and `documents`, such as `{ pay_slip: [await pdf()] }`. An ID card is added unless one is given.
 */
export async function applyThroughForm(page, link = DEMO_LINK, overrides = {}, texts = english) {
  await visit(page, link);
  await fillToReview(page, overrides, texts);
  await button(page, texts.submit).click();
  return submittedCaseId(page, texts);
}

export async function readCase(request, id) {
  return (await (await request.get(`/api/loans/${id}`)).json()).data;
}

/** From the review to one step and back. */
export async function correct(page, section, name, value) {
  await button(page, `Change ${english.application.sections[section]}`).click();
  await control(page, name).fill(value);
  await button(page, english.toReview).click();
  await expectStep(page, 'review');
}
