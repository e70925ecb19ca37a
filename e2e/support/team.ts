import { randomInt } from 'node:crypto';
import { expect } from '@playwright/test';
import { businessDay } from '../../lib/domain/business-time';
import { createCase, ownIc } from './cases';
import { DEMO_PASSWORD } from './server';

/** Keeps apart what tests make in the demo that they share. */
export const unique = () => String(randomInt(10_000_000, 99_999_999));

export async function answerOf(sent) {
  const response = await sent;
  expect(response.status(), await response.text()).toBe(200);
  return response.json();
}

export const dataOf = async (sent) => (await answerOf(sent)).data;

/** Every row of a paged list. */
export async function allRows(request, firstUrl) {
  const rows = [];
  for (let url = firstUrl; url; ) {
    const page = await answerOf(request.get(url));
    rows.push(...page.data);
    url = page.next_page_url;
  }
  return rows;
}

/** A new branch. Its manager logs in with `managerEmail` and the demo's password. */
export async function openBranch(master) {
  const tag = unique();
  const name = `Taiping ${tag}`;
  const managerEmail = `mei.${tag}@example.test`;
  const manager = { manager_name: 'Mei Ling', manager_email: managerEmail, manager_password: DEMO_PASSWORD };
  const { id } = await dataOf(master.post('/api/branches', { data: { name, is_processing: 0, ...manager } }));
  return { id, name, managerEmail };
}

export async function hire(master, branch, changes = {}) {
  const user = { name: 'Aina Zulkifli', email: `aina.${unique()}@example.test`, status: 'active', ...changes };
  const data = { ...user, branch_id: branch.id, password: DEMO_PASSWORD };
  const { id } = await dataOf(master.post('/api/users', { data }));
  return dataOf(master.get(`/api/users/${id}`));
}

/** An application through the link of `lead`, for an IC of its own. Returns the case's id. */
export async function applyTo(applicant, lead, changes = {}) {
  return (await createCase(applicant, { customer_id_card_no: ownIc(), ...changes }, lead.referral_code)).id;
}

export const businessToday = () => businessDay(Date.now(), 'Asia/Kuala_Lumpur');
