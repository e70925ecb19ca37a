import { afterAll } from 'vitest';
import { openPortal } from './portal';

const PASSWORD = 'demo password';

/**
 * A demo for a whole file, with its tables read plainly to count against.
 * Its manager has changed branch, and two spellings of one lender are in use.
 */
export async function openBusyFirm(count) {
  const portal = await openPortal({ shared: true, rateLimits: false });
  afterAll(() => portal.close());
  await portal.backend.seedDemo({ cases: count, password: PASSWORD });
  portal.sql("update bank_submissions set bank = 'MAYBANK' where bank = 'Maybank' and id % 3 = 0");
  portal.sql("insert into lender_names select 'MAYBANK', name_key, lender_id from lender_names where name = 'Maybank'");
  const logIn = (login) => portal.logIn(`${login}@demo.test`, PASSWORD);
  const master = await logIn('master');
  await master.editUser(await logIn('manager'), { branch_id: (await logIn('beeleng')).branch.id });

  const people = { master };
  for (const login of ['assistant', 'manager', 'rosli', 'priya', 'agent']) people[login] = await logIn(login);
  const submissions = portal.sql('select * from bank_submissions order by id');
  const cases = portal.sql('select * from cases order by position desc').map((row) => ({
    ...row,
    isOpen: !['cancelled', 'fees_collected'].includes(row.status_group),
    lenders: submissions
      .filter(({ case_id }) => case_id === row.id)
      .filter(
        ({ outcome, offer_answer }) => outcome === 'pending' || (outcome === 'approved' && offer_answer !== 'declined'),
      )
      .map(({ bank }) => bank.toLowerCase()),
  }));
  return { portal, people, cases };
}

export const isWith = (row, id) => row.lead_id === id || row.assignee_id === id;

export function sees({ id, roles: [role], branch }, row) {
  const isOfBranch = role === 'manager' && [row.branch_id, row.assignee_branch_id].includes(branch.id);
  return role.endsWith('master') || isWith(row, id) || isOfBranch;
}
