import { expect } from 'vitest';
import { roleIds } from '@/lib/domain/roles';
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

/**
 * A portal with three branches. HQ, which processes cases, has `master`, `assistant`, `hqManager` and `processor`.
 * Ipoh has `manager`, `agent` and `colleague`. Melaka has `otherManager` and `stranger`.
 */
export async function openFirm(options) {
  const portal = await openPortal(options);
  const applicant = portal.client({ visitor: 'applicant' });
  await applicant.call('POST /setup', { body: { ...setupForm, token: await portal.backend.newSetupToken() } });
  const logIn = (login) => portal.logIn(`${login}@teguh.test`, PASSWORD);
  const master = await logIn('master');

  async function hire(login, name, role, branch) {
    const account = { name, email: `${login}@teguh.test`, password: PASSWORD, status: 'active' };
    await master.call('POST /users', { body: { ...account, role_id: roleIds[role], branch_id: branch.id } });
    return logIn(login);
  }

  async function openBranch(name, login, manager_name) {
    const manager = { manager_name, manager_email: `${login}@teguh.test`, manager_password: PASSWORD };
    await master.call('POST /branches', { body: { name, ...manager } });
    return logIn(login);
  }

  const manager = await openBranch('Ipoh', 'manager', 'Tan Wei Ming');
  const otherManager = await openBranch('Melaka', 'melaka', 'Kumar Selvam');
  const [assistant, hqManager, processor, agent, colleague, stranger] = await Promise.all([
    hire('assistant', 'Grace Lee', 'assistant_master', master.branch),
    hire('hq', 'Farid Ismail', 'manager', master.branch),
    hire('processor', 'Priya Nair', 'agent', master.branch),
    hire('agent', 'Siti Aminah', 'agent', manager.branch),
    hire('colleague', 'Daniel Wong', 'agent', manager.branch),
    hire('stranger', 'Zul Hakim', 'agent', otherManager.branch),
  ]);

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

  const people = { master, assistant, hqManager, processor, manager, agent, colleague, otherManager, stranger };
  return { portal, people, ...people, applicant, hire, form, apply, caseAt };
}

export type Firm = Awaited<ReturnType<typeof openFirm>>;
