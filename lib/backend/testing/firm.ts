import { expect } from 'vitest';
import { roleIds } from '@/lib/domain/roles';
import { copyDatabase } from './database-copy';
import { photo } from './files';
import { openPortal } from './portal';

export const PASSWORD = 'correct horse';

export const setupForm = {
  business_name: 'Teguh Advisory',
  business_phone: '03-2161 0000',
  business_email: 'hello@teguh.test',
  name: 'Rahman Yusof',
  email: 'master@teguh.test',
  password: PASSWORD,
};

export const answers = {
  customer_name: 'Nurul Izzah binti Hamid',
  customer_id_card_no: '900101-14-5678',
  customer_race: 'Malay',
  customer_marital_status: 'Single',
  customer_education_level: 'Diploma',
  customer_phone: '012-345 6789',
  customer_home_address: '12 Jalan Mawar\n43000 Kajang',
  mother_name: 'Halimah binti Osman',
  emergency_contact_name: 'Hamid bin Ali',
  emergency_contact_relationship: 'Parents',
  emergency_contact_phone: '013-222 3344',
  employment_company_name: 'Sinar Logistik Sdn Bhd',
  employment_occupation_sector: 'Transportation and Storage',
  employment_position: 'Planner',
  employment_type: 'permanent',
  employment_joined_date: '2019-03-01',
  employment_office_address: '8 Jalan Perusahaan, 40000 Shah Alam',
  bank_name: 'Maybank',
  disbursement_acc_no: '5140 1234 5678',
};

async function hireInto(portal, master, login, name, role, branch) {
  const account = { name, email: `${login}@teguh.test`, password: PASSWORD, status: 'active' };
  await master.call('POST /users', { body: { ...account, role_id: roleIds[role], branch_id: branch.id } });
  return portal.logIn(account.email, PASSWORD);
}

async function foundFirm(options) {
  const portal = await openPortal(options);
  const body = { ...setupForm, token: await portal.backend.newSetupToken() };
  await portal.client({ visitor: 'applicant' }).call('POST /setup', { body });
  const logIn = (login) => portal.logIn(`${login}@teguh.test`, PASSWORD);
  const master = await logIn('master');
  const hire = (...person) => hireInto(portal, master, ...person);

  async function openBranch(name, login, manager_name) {
    const manager = { manager_name, manager_email: `${login}@teguh.test`, manager_password: PASSWORD };
    await master.call('POST /branches', { body: { name, ...manager } });
    return logIn(login);
  }

  const manager = await openBranch('Ipoh', 'manager', 'Tan Wei Ming');
  const otherManager = await openBranch('Melaka', 'melaka', 'Kumar Selvam');
  const assistant = await hire('assistant', 'Grace Lee', 'assistant_master', master.branch);
  const hqManager = await hire('hq', 'Farid Ismail', 'manager', master.branch);
  const processor = await hire('processor', 'Priya Nair', 'agent', master.branch);
  const agent = await hire('agent', 'Siti Aminah', 'agent', manager.branch);
  const colleague = await hire('colleague', 'Daniel Wong', 'agent', manager.branch);
  const stranger = await hire('stranger', 'Zul Hakim', 'agent', otherManager.branch);
  const people = { master, assistant, hqManager, processor, manager, agent, colleague, otherManager, stranger };
  return { portal, people };
}

async function foundOriginal(options) {
  const { portal, people } = await foundFirm({ ...options, shared: true });
  await portal.backend.close();
  const database = await copyDatabase(portal);
  await portal.restart();
  await portal.close();
  return { database, tokens: Object.entries(people).map(([name, { token }]) => [name, token]) };
}

const originals = new Map();

/** Founding a firm takes every migration and 18 password hashes, so a process does it once for each kind. */
async function copyFirm(options) {
  const { local = false, rateLimits = true } = options;
  const kind = JSON.stringify({ local, rateLimits });
  if (!originals.has(kind)) originals.set(kind, foundOriginal({ local, rateLimits }));
  const { database, tokens } = await originals.get(kind);
  const portal = await openPortal({ ...options, from: database });
  const people = {};
  for (const [name, token] of tokens) people[name] = await portal.loggedIn({ token });
  return { portal, people };
}

/** With any other option, such as a key or a clock, founding might store something else. */
const OPTIONS_OF_COPIES = ['shared', 'local', 'rateLimits', 'mail', 'pushOrigins'];

let testOfLastCopy: string | undefined;

/** A test's second firm is no copy, since it would know the first one's logins. */
function foundOrCopy(options) {
  const { testPath, currentTestName } = expect.getState();
  const test = `${testPath} ${currentTestName}`;
  if (test === testOfLastCopy || Object.keys(options).some((name) => !OPTIONS_OF_COPIES.includes(name))) {
    return foundFirm(options);
  }
  testOfLastCopy = test;
  return copyFirm(options);
}

/**
 * A portal with three branches. HQ, which processes cases, has `master`, `assistant`, `hqManager` and `processor`.
 * Ipoh has `manager`, `agent` and `colleague`. Melaka has `otherManager` and `stranger`.
 */
export async function openFirm(options = {}) {
  const { portal, people } = await foundOrCopy(options);
  const { master, processor, agent } = people;
  const applicant = portal.client({ visitor: 'applicant' });
  const hire = (...person) => hireInto(portal, master, ...person);

  let applications = 0;

  /** A complete form, with an uploaded ID card and an IC of its own. */
  async function form(changes = {}) {
    const { referral = agent.referral_code } = changes;
    const id_card = changes.id_card ?? [(await applicant.upload(await photo(), referral)).url];
    const customer_id_card_no = `850505-10-${1000 + applications++}`;
    return { ...answers, customer_id_card_no, id_card, referral, consent: true, ...changes };
  }

  async function apply(changes) {
    return (await applicant.call('POST /loans', { body: await form(changes) })).data.id;
  }

  /** A case of `agent` that is assigned to `processor` and stands at this status. */
  async function caseAt(status, changes) {
    const id = await apply(changes);
    await master.assign(id, processor);
    if (status !== 'new') expect((await master.move(id, status, { comment: 'Placed' })).status).toBe(200);
    return id;
  }

  return { portal, people, ...people, applicant, hire, form, apply, caseAt };
}

export type Firm = Awaited<ReturnType<typeof openFirm>>;
