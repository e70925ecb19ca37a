import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { businessDay } from '@/lib/domain/business-time';
import { approvedGroups, cardIds } from '@/lib/domain/status-groups';
import { statuses, statusKeys } from '@/lib/domain/statuses';
import { type Firm, openFirm, PASSWORD } from '../../testing/firm';
import { HOUR } from '../../testing/portal';

const seed = 2026;
const VIEWERS = ['master', 'assistant', 'hqManager', 'manager', 'otherManager', 'processor', 'agent', 'stranger'];
const person = fc.constantFrom(...VIEWERS);

let firm: Firm;
const logInAgain = async (name) => {
  firm.people[name] = await firm.portal.logIn(firm.people[name].email, PASSWORD);
};

// Three months of random work, after which a manager and an assignee change branch.
beforeAll(async () => {
  firm = await openFirm({ shared: true, rateLimits: false });
  const { people, portal } = firm;
  const work = fc.record({
    lead: person,
    assignees: fc.array(fc.constantFrom('processor', 'hqManager', 'stranger', 'master', null), { maxLength: 3 }),
    moves: fc.array(fc.constantFrom(...statusKeys), { maxLength: 3 }),
    amount: fc.nat(90_000),
  });
  await people.master.call('PUT /branches/{id}', {
    params: people.stranger.branch,
    body: { name: 'Melaka', is_processing: 1 },
  });
  for (const [index, { lead, assignees, moves, amount }] of fc
    .sample(work, { seed, numRuns: 80, unbiased: true })
    .entries()) {
    portal.wait(29 * HOUR);
    if (index % 10 === 0) await logInAgain('master');
    const id = await firm.apply({ referral: people[lead].referral_code });
    for (const status of moves)
      await people.master.move(id, status, { comment: 'Moved', approved_loan_amount: amount });
    for (const name of assignees) await people.master.assign(id, people[name]);
    await people.master.edit(id, { fee_collected: amount / 100 });
  }
  await people.master.editUser(people.manager, { branch_id: people.stranger.branch.id });
  await people.master.editUser(people.processor, { branch_id: people.agent.branch.id });
  for (const name of VIEWERS) await logInAgain(name);
});
afterAll(() => firm.portal.close());

const date = fc.oneof(
  fc.constantFrom(undefined, '2026-06-30', '2026-07-01', '2026-07-31', '2026-08-01', '2026-08-31'),
  fc.nat(110).map((days) => new Date(Date.UTC(2026, 5, 10 + days)).toISOString().slice(0, 10)),
);
const filters = fc
  .record({ branches: fc.subarray([1, 2, 3]), user: fc.option(person, { freq: 2 }), from: date, to: date })
  .filter(({ from, to }) => !from || !to || from <= to);

const sumOf = (cases, field) => (cases.reduce((sen, row) => sen + Math.round(row[field] * 100), 0) / 100).toFixed(2);

test.each(VIEWERS)(
  'for %s each card equals its list, and both equal a recount of the cases that open',
  async (name) => {
    const viewer = firm.people[name];
    const visible = [];
    for (let id = 80; id > 0; id--) {
      const { status, answer } = await viewer.attempt('GET /loans/{id}', { params: { id } });
      if (status === 200) visible.push(answer.data);
    }
    expect(visible.length).toBeGreaterThan(5);

    const agrees = fc.asyncProperty(filters, async ({ branches, user, from, to }) => {
      const userId = firm.people[user]?.id;
      const dates = { date_from: from, date_to: to };
      const matching = visible.filter((row) => {
        const day = businessDay(row.created_at, 'Asia/Kuala_Lumpur');
        const inBranch = branches.length === 0 || branches.includes(row.branch_id);
        return (
          inBranch &&
          (!userId || [row.user_id, row.assignee_id].includes(userId)) &&
          day >= (from ?? day) &&
          day <= (to ?? day)
        );
      });

      const overview = await viewer.overview({ branch_id: branches.join(), user_id: userId, ...dates });
      const list = viewer.roles[0] === 'agent' || user === name ? 'GET /my-cases' : 'GET /loans';
      for (const card of cardIds) {
        const rows = await viewer.all(list, {
          status_group: card,
          branch: branches.join(),
          assignee: userId,
          ...dates,
        });
        const recount = matching.filter((row) => card === 'total_loans' || statuses[row.status].group === card);
        expect(
          rows.map((row) => row.id),
          card,
        ).toEqual(recount.map((row) => row.id));
        expect(overview[card], card).toBe(rows.length);
      }
      const approved = matching.filter((row) => approvedGroups.includes(statuses[row.status].group));
      expect(overview.total_approved_loan_amount).toBe(sumOf(approved, 'approved_loan_amount'));
      expect(overview.total_fee_collected).toBe(sumOf(matching, 'fee_collected'));
    });
    await fc.assert(agrees, {
      seed,
      numRuns: 25,
      examples: [[{ branches: [], user: null }], [{ branches: [], user: 'processor' }]],
    });
  },
);
