import { answersWithFile } from '@/lib/contract/endpoint';
import { endpointKeys, endpoints } from '@/lib/contract/table';
import { newPhone, ref, trackedCase } from './applicant';
import { photo } from './files';
import { saveProspect } from './prospects';
import { samples } from './samples';

/** Stands in every text about the customer, so that a search for it finds whatever holds any. */
export const MARK = 'Zqmark';

export const customer = {
  customer_name: `Nurul ${MARK}`,
  customer_id_card_no: '770707077707',
  customer_phone: '+60177070707',
  customer_email: `${MARK}@example.test`,
  customer_home_address: `12 Jalan ${MARK}`,
  mother_name: `Halimah ${MARK}`,
  emergency_contact_name: `Hamid ${MARK}`,
  employment_company_name: `${MARK} Sdn Bhd`,
  disbursement_acc_no: '770077007700',
};

export const isTheirs = (text) => /zqmark|770707-?07-?7707|177070707|770077007700/i.test(text);

/** The firm as the sample requests see it, but every application is this customer's. */
export function withOneCustomer(firm) {
  async function form(changes) {
    const { url } = await firm.applicant.upload(await photo(`${MARK}.jpg`), firm.agent.referral_code);
    return firm.form({ ...customer, id_card: [url], ...changes });
  }
  const apply = async (changes) => (await firm.applicant.call('POST /loans', { body: await form(changes) })).data.id;
  const caseAt = async (status, changes) => firm.caseAt(status, await form(changes));
  return { ...firm, form, apply, caseAt };
}

/** All that an applicant can do: submit as a prospect, answer a request for documents, and leave another form unfinished. */
export async function applyInEveryWay(firm) {
  const prospect = await saveProspect(firm.agent, { name: MARK, phone: customer.customer_phone, note: MARK });
  const debts = [{ name: MARK, instalment: '100' }];
  await prospect.estimate({ net_income: '4000', wanted_amount: '9000', rate: '5', months: 60, debts });
  await prospect.lose(MARK);
  await firm.applicant.call('POST /loans', {
    body: await firm.form({ prospect: prospect.token }),
    headers: { 'idempotency-key': 'a'.repeat(32) },
  });
  const { id, ask, send } = await trackedCase(firm);
  await send(await ask(['epf'], MARK), await photo(`${MARK}.jpg`, { background: 'red' }));
  const phone = newPhone(firm);
  const { url } = await phone.upload(await photo(`${MARK}.jpg`), ref);
  await phone.save({ entries: customer, id_card: [url] });
  await phone.link();

  const sender = newPhone(firm);
  await sender.save({ entries: customer });
  await sender.call('POST /loans', { body: await firm.form() });
  return id;
}

/** Someone with whom the endpoint's sample succeeds. */
export function callerFor(firm, key) {
  const [name = 'master'] = samples[key].allowed;
  return firm.people[name] ?? firm.portal.client();
}

/** A bank's name says nothing of the customer, and the reports on banks need it. */
const KEPT_FIELDS = ['bank'];

/** Makes every change that the contract has for a case, with the mark in each field that takes it. */
export async function changeCasesInEveryWay(firm) {
  const changes = endpointKeys.filter(
    (key) =>
      /^(POST|PUT|PATCH) \/loans\/\{id\}\/(?!erase-customer)/.test(key) && !answersWithFile(endpoints[key].answer),
  );
  for (const key of changes) {
    const caller = callerFor(firm, key);
    let unused = await samples[key].request(firm);
    for (const [name, schema] of Object.entries(endpoints[key].body?.shape ?? {})) {
      if (KEPT_FIELDS.includes(name) || !schema.safeParse(MARK).success) continue;
      const { status } = await caller.attempt(key, { ...unused, body: { ...unused.body, [name]: MARK } });
      // Some changes work only once on a case.
      if (status === 200) unused = await samples[key].request(firm);
    }
    await caller.call(key, unused);
  }
}
