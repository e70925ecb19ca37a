import { expect, test } from 'vitest';
import { backupOf, restoreInto } from './admin/backup/testing/archives';
import { seededChance } from './admin/demo/chance';
import { uploaded } from './admin/import/testing/in-browser';
import { OLD_BOOK } from './admin/import/testing/spreadsheets';
import { expectReportsAsRecounted, readRows } from './desk/reports/testing/recount';
import { openFirm, PASSWORD } from './testing/firm';
import { openOffice } from './testing/office';
import { HOUR, openPortal } from './testing/portal';

const ROUNDS = 4;
const TOTALS = ['report_totals', 'bank_totals', 'retained_totals'];
const INDEXES = ['cases_by_lead_id_branch_id', 'cases_by_assignee_id_branch_id', 'cases_without_mobile'];
const STATUSES = ['submitted', 'agreement_signed', 'loan_approved', 'fees_collected', 'customer_cancelled', 'new'];
const DATES = [
  {},
  { date_from: '2026-06-17' },
  { date_to: '2026-06-19' },
  { date_from: '2025-03-10', date_to: '2026-07-02' },
];

/** Every kind of write that is not one of a case's own screens. Each gives whether it was done. */
function firmActions(firm, { pick, between }, officeIds) {
  const { portal, master, manager, otherManager, agent, colleague, stranger, processor, hqManager } = firm;
  const erased = [];
  const all = async () => (await master.all('GET /loans')).map(({ id }) => id).filter((id) => !erased.includes(id));
  const other = async () => pick((await all()).filter((id) => !officeIds.includes(id)));
  const isDone = ({ status }) => status === 200;
  const branch = () => ({ branch_id: pick([manager, otherManager]).branch.id });
  const books = [];

  return {
    apply: () => firm.apply({ referral: pick([agent, colleague, stranger]).referral_code }),
    move: async () => isDone(await master.move(await other(), pick(STATUSES), { comment: 'Placed' })),
    assign: async () => master.assign(await other(), processor),
    async pay() {
      const body = { amount: `${between(1, 9)}00`, paid_on: pick(['2026-06-15', undefined]) };
      const id = await other();
      await master.move(id, 'loan_disbursed', { comment: 'Placed' });
      return isDone(await master.attempt('POST /loans/{id}/payments', { params: { id }, body }));
    },
    async changeLead() {
      const body = { user_id: pick([agent, colleague, stranger, manager]).id };
      return isDone(await master.attempt('PATCH /loans/{id}/lead', { params: { id: pick(await all()) }, body }));
    },
    async moveLead() {
      const moved = await master.editUser(agent, branch());
      firm.agent = await portal.logIn(agent.email, PASSWORD);
      return isDone(moved);
    },
    async moveAssignee() {
      await master.editUser(hqManager, { branch_id: master.branch.id });
      await master.assign(await other(), hqManager);
      return isDone(await master.editUser(hqManager, branch()));
    },
    async handOver() {
      await master.editUser(colleague, { status: 'inactive', successor_id: stranger.id });
      await portal.backend.runDueTasks();
      return isDone(await master.editUser(colleague, { status: 'active' }));
    },
    async importBook() {
      const book = await uploaded(firm, OLD_BOOK.replaceAll(/-\d{4},/g, `-${between(2000, 9999)},`));
      books.push(book);
      return (await book.confirm()).added.cases > 0;
    },
    undoImport: () => books.pop()?.undo(),
    async erase() {
      const id = await other();
      await master.move(id, 'customer_cancelled', { comment: 'Gone' });
      erased.push(id);
      return isDone(await master.attempt('POST /loans/{id}/erase-customer', { params: { id } }));
    },
  };
}

/** At each closing's anniversary and just before it, so that the day's totals and its single cases both count. */
async function expectPreviewsAsRecounted(portal, email) {
  const closings = portal
    .sql("select status_since from cases where erased_at is null and status_group in ('cancelled', 'fees_collected')")
    .map(({ status_since }) => status_since)
    .sort((a, b) => a - b);
  expect(closings.length).toBeGreaterThan(1);
  for (const closedAt of closings.slice(-3)) {
    const anniversary = new Date(closedAt);
    anniversary.setUTCFullYear(anniversary.getUTCFullYear() + 2);
    portal.setTime(new Date(anniversary.getTime() - 1).toISOString());
    const master = await portal.logIn(email, PASSWORD);
    for (const closedBy of [closedAt - 1, closedAt]) {
      const { case_count } = (await master.call('GET /retention/preview', { query: { months: 24 } })).data;
      expect(case_count).toBe(closings.filter((instant) => instant <= closedBy).length);
      portal.wait(1);
    }
  }
}

/** Without the rows that have come back to nothing. */
function totalsIn(portal) {
  const isAmount = (column) => !/^(period|bank|closed_day)$|_id$/.test(column);
  const counts = (row) => Object.entries(row).some(([column, value]) => isAmount(column) && value !== 0);
  return TOTALS.map((table) =>
    portal
      .sql(`select * from ${table}`)
      .filter(counts)
      .map((row) => JSON.stringify(row))
      .sort(),
  );
}

async function expectMigrationToCountTheSame(portal) {
  const kept = totalsIn(portal);
  for (const table of TOTALS) portal.sql(`drop table ${table}`);
  for (const index of INDEXES) portal.sql(`drop index ${index}`);
  portal.sql("delete from kysely_migration where name = '026-totals'");
  await portal.restart();
  expect(totalsIn(portal)).toEqual(kept);
  expect(Math.min(...kept.map((rows) => rows.length))).toBeGreaterThan(0);
}

test.each([1, 2])('whatever is written, the totals equal a plain recount (seed %i)', async (seed) => {
  const firm = await openFirm({ rateLimits: false });
  const { portal, master } = firm;
  const chance = seededChance(seed);
  const offices = [await openOffice(firm, chance), await openOffice(firm, chance)];
  for (const status of STATUSES) await firm.caseAt(status);
  const actions = Object.entries(
    firmActions(
      firm,
      chance,
      offices.map(({ id }) => id),
    ),
  );
  const done = new Set();

  for (let round = 0; round < ROUNDS; round++) {
    const shuffled = actions.map((action) => ({ action, place: chance.fraction() })).sort((a, b) => a.place - b.place);
    for (const [name, act] of shuffled.map(({ action }) => action)) {
      const writes = [];
      for (const office of offices) writes.push(await office.nextWrite());
      // At once, since on PostgreSQL they then meet at the same rows of the totals.
      for (const { status } of await Promise.all(writes.map(({ send }) => send()))) expect(status).toBeLessThan(500);
      if (await act()) done.add(name);
      await portal.backend.runDueTasks();
      if (chance.oneIn(3)) portal.wait(chance.between(1, 36) * HOUR);
    }
    if (round === ROUNDS / 2) await restoreInto(portal, { file: (await backupOf(portal)).file, overwrite: true });

    const rows = readRows(portal);
    await expectReportsAsRecounted(rows, master, {}, `Round ${round}`);
    for (const viewer of [master, firm.manager, firm.otherManager, firm.agent, firm.processor]) {
      const branch_id = chance.pick([undefined, undefined, firm.manager.branch.id, firm.otherManager.branch.id]);
      const user_id = chance.pick([undefined, undefined, firm.agent.id, firm.processor.id]);
      await expectReportsAsRecounted(rows, viewer, { branch_id, user_id, ...chance.pick(DATES) }, `Round ${round}`);
    }
  }
  expect([...done].sort()).toEqual(actions.map(([name]) => name).sort());
  await firm.caseAt('customer_cancelled');
  portal.wait(1);
  await firm.caseAt('fees_collected');
  await expectPreviewsAsRecounted(portal, master.email);
  await expectMigrationToCountTheSame(portal);
});

test("the migration counts a demo's totals as its seeding does", async () => {
  const portal = await openPortal();
  await portal.backend.seedDemo({ cases: 150, password: PASSWORD });
  await expectMigrationToCountTheSame(portal);
});
