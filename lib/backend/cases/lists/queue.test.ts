import excel from 'exceljs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { businessDay } from '@/lib/domain/business-time';
import { attentionOf } from '@/lib/domain/desk/attention';
import { statusGroupKeys } from '@/lib/domain/status-groups';
import { uploaded } from '../../admin/import/testing/in-browser';
import { isWith, openBusyFirm, sees } from '../../testing/busy-firm';
import { deskOf } from '../../testing/desk';
import { openFirm } from '../../testing/firm';
import { COUNTED_AT_ONCE } from './count';
import { FEW } from './source';

const ZONE = 'Asia/Kuala_Lumpur';
const { people, cases } = await openBusyFirm(700);
const ids = (rows) => rows.map(({ id }) => id);

function needsAttention(row) {
  const { due, stalled } = attentionOf(
    { ...row, status_since: new Date(row.status_since).toISOString() },
    '2026-06-15',
    ZONE,
  );
  return due || stalled;
}

function recount(rows, viewer, query) {
  const tests = {
    open: (row) => row.isOpen,
    unassigned: (row) => row.assignee_id === null,
    attention: needsAttention,
    bank: (row, name) => row.lenders.includes(name.trim().toLowerCase()),
    search: (row, text) => row.customer_name.toLowerCase().includes(text),
    status_group: (row, group) => row.status_group === group,
    branch: (row, list) => list.split(',').includes(String(row.branch_id)),
    assignee: isWith,
    date_from: (row, date) => businessDay(row.created_at, ZONE) >= date,
    order: () => true,
  };
  const found = rows.filter(
    (row) => sees(viewer, row) && Object.entries(query).every(([name, value]) => tests[name](row, value)),
  );
  if (query.order !== 'waiting') return found;
  const waiting = found
    .filter(({ isOpen }) => isOpen)
    .sort((a, b) => a.status_since - b.status_since || a.position - b.position);
  return [...waiting, ...found.filter(({ isOpen }) => !isOpen)];
}

const filters = fc
  .subarray(['open', 'unassigned', 'attention', 'bank', 'search', 'status_group', 'branch', 'assignee', 'date_from'], {
    maxLength: 3,
  })
  .chain((names) => {
    const values = {
      bank: fc.constantFrom('Maybank', ' maybank ', 'CIMB', 'bank rakyat', 'Koperasi'),
      search: fc.constantFrom('binti', 'tan', 'nobody'),
      status_group: fc.constantFrom(...statusGroupKeys),
      branch: fc.constantFrom('2', '3', '1,4'),
      assignee: fc.constantFrom(people.priya.id, people.agent.id, people.manager.id),
      date_from: fc.constantFrom('2026-01-01', '2026-05-20'),
    };
    return fc.record(Object.fromEntries(names.map((name) => [name, values[name] ?? fc.constant(1)])));
  });

test.each(Object.keys(people))('for %s, every filter, order and count equals a plain recount', async (name) => {
  const viewer = people[name];
  const list = viewer.roles[0] === 'agent' ? 'GET /my-cases' : 'GET /loans';
  const alone = [{}, { open: 1 }, { unassigned: 1 }, { bank: 'maybank' }];
  for (const filter of [...alone, ...fc.sample(filters, { seed: 16 + name.length, numRuns: 25, unbiased: true })]) {
    const label = JSON.stringify(filter);
    const { length } = recount(cases, viewer, filter);
    expect((await viewer.call('GET /loans/count', { query: filter })).data.total, label).toBe(length);
    for (const query of [filter, { ...filter, order: 'waiting' }]) {
      const expected = ids(recount(cases, viewer, query));
      expect(ids(await viewer.all(list, query)), label).toEqual(expected);
      expect([undefined, length], label).toContain((await viewer.call(list, { query })).total);
      const page = Math.ceil(length / 40) + 1;
      const byNumber = await viewer.call(list, { query: { ...query, page } });
      expect(ids(byNumber.data), label).toEqual(expected.slice(20 * (page - 1), 20 * page));
    }
  }
});

test('a count too large to make at once is exact too', async () => {
  const { length } = recount(cases, people.master, { search: 'a' });
  expect(length).toBeGreaterThan(COUNTED_AT_ONCE);
  expect((await people.master.call('GET /loans/count', { query: { search: 'a' } })).data.total).toBe(length);
});

test("a person's cases in chosen branches are those of a plain recount", async () => {
  for (const viewer of [people.master, people.manager, people.rosli]) {
    for (const assignee of [people.agent.id, people.priya.id, people.manager.id]) {
      for (const branch of ['2', '3', '1,2,4']) {
        const query = { assignee, branch };
        const found = recount(cases, viewer, query);
        expect(ids(await viewer.all('GET /loans', query))).toEqual(ids(found));
        if (viewer !== people.master) continue;
        const ics = (await viewer.all('GET /customers', query)).map((row) => row.customer_id_card_no);
        expect(ics).toEqual([...new Set(found.map((row) => row.customer_id_card_no))]);
      }
    }
  }
});

test('the start of every mobile number is counted without the cases that lack it', async () => {
  const { master, agent, processor, portal, caseAt } = await openFirm();
  const row = (number) => `Pelanggan,770707-07-${2222 + number},${number % 50 ? '012-345 6789' : ''},Siti Aminah,New`;
  const rows = Array.from({ length: COUNTED_AT_ONCE + 20 }, (_, number) => row(number));
  const others = ['Landline,770101-07-2222,03-2222 3333,Siti Aminah,New', 'Elsewhere,880808-08-2222,,Zul Hakim,New'];
  await (await uploaded({ master, portal }, ['Name,IC,Phone,Agent,Status', ...rows, ...others].join('\n'))).confirm();
  const id = await caseAt('customer_cancelled');
  await master.call('POST /loans/{id}/erase-customer', { params: { id } });

  const stored = portal.sql('select * from cases');
  for (const viewer of [master, agent, processor]) {
    for (const search of ['0', '01', '6', '601']) {
      const seen = stored.filter((one) => sees(viewer, one));
      const found = seen.filter((one) => `${one.customer_id_card_no} ${one.customer_phone}`.includes(search));
      expect(found.length).toBeLessThan(seen.length);
      if (viewer !== processor) expect(found.length).toBeGreaterThan(COUNTED_AT_ONCE);
      for (const query of [{ search }, { search, status_group: 'new' }]) {
        expect((await viewer.call('GET /loans/count', { query })).data.total, search).toBe(found.length);
      }
    }
  }
});

test('a lender with too many cases to sort is found by reading in order', async () => {
  const { portal, master, caseAt } = await openFirm();
  const [first, , last] = [
    await caseAt('documents_submitted'),
    await caseAt('new'),
    await caseAt('documents_submitted'),
  ];
  for (const id of [last, first]) await deskOf(master, id).submit({ bank: 'RHB' });
  portal.sql(`with recursive copies (n) as (select 1 union all select n + 1 from copies where n < ${FEW})
    insert into bank_submissions (case_id, bank, submitted_on, outcome, created_at) select ${first}, 'RHB', '2026-06-15', 'pending', 0 from copies`);
  expect(ids(await master.all('GET /loans', { bank: 'rhb' }))).toEqual([last, first]);
  expect(ids(await master.all('GET /loans', { bank: 'rhb', order: 'waiting' }))).toEqual([first, last]);
});

test("a lender's cases are all found where a later id has an earlier day, as after an import", async () => {
  const { portal, master, caseAt } = await openFirm();
  async function caseOn(day, bank) {
    portal.setTime(`2026-06-${day}T04:00:00Z`);
    const id = await caseAt('documents_submitted');
    if (bank) await deskOf(master, id).submit({ bank });
    return id;
  }
  const [newest, oldest, between] = [await caseOn(18, 'RHB'), await caseOn(16, 'RHB'), await caseOn(17, 'RHB')];
  for (const day of [18, 19, 17, 20]) await caseOn(day);
  expect(ids(await master.all('GET /loans', { bank: 'RHB' }))).toEqual([newest, between, oldest]);
});

test("the picker gives HQ each assignee's open cases, and nobody else", async () => {
  const assignees = await people.assistant.all('GET /assignee');
  expect(assignees.map(({ open_cases }) => open_cases)).toEqual(
    assignees.map(({ id }) => cases.filter((row) => row.isOpen && row.assignee_id === id).length),
  );
  expect(await people.manager.all('GET /assignee')).toEqual(assignees.map(({ open_cases, ...user }) => user));
});

test('the lenders to choose from have one spelling each', async () => {
  const { data } = await people.agent.call('GET /loans/banks');
  expect(data.map((name) => name.toLowerCase())).toEqual([...new Set(cases.flatMap(({ lenders }) => lenders))].sort());
});

async function exported(master, key, query) {
  const [sheet] = (await new excel.Workbook().xlsx.load((await master.call(key, { query })).content)).worksheets;
  const [headings, ...rows] = sheet.getRows(1, sheet.rowCount).map((row) => row.values.slice(1));
  return rows.map((row) => Object.fromEntries(headings.map((heading, index) => [heading, row[index]])));
}

test.each([{ order: 'waiting' }, { bank: 'Maybank', open: 1 }, { unassigned: 1 }])(
  'both exports hold the list for %j',
  async (query) => {
    const expected = recount(cases, people.master, query);
    expect((await exported(people.master, 'GET /loans/export', query)).map((row) => row.Case)).toEqual(ids(expected));
    expect((await exported(people.master, 'GET /loans/toExcel', query)).map((row) => row.IC).sort()).toEqual(
      [...new Set(expected.map((row) => row.customer_id_card_no))].sort(),
    );
  },
);

test("a row and its export say who has the case, where it waits, for how much, and the follow-up's note", async () => {
  const { master, agent, processor, caseAt } = await openFirm();
  const desk = deskOf(processor, await caseAt('documents_submitted'));
  const row = async () => (await agent.all('GET /my-cases'))[0];
  expect(await row()).toMatchObject({
    lead_name: 'Siti Aminah',
    assignee_name: 'Priya Nair',
    lenders: [],
    amount: null,
  });
  expect((await exported(master, 'GET /loans/export'))[0]['Follow-up']).toBeUndefined();

  for (const [bank, amount_asked] of [
    ['UOB', 90_000],
    ['CIMB', 40_000],
    ['RHB', 50_000],
  ])
    await desk.submit({ bank, amount_asked });
  const [uob, , rhb] = (await desk.read()).submissions;
  await desk.edit(uob, { outcome: 'rejected', reason: 'Commitments' });
  expect(await row()).toMatchObject({ lenders: ['CIMB', 'RHB'], amount: '50000.00' });

  await desk.edit(rhb, { outcome: 'approved', offer_amount: 35_000, offer_answer: 'accepted' });
  await desk.followUp('2026-06-16', '=Ring the bank');
  expect(await row()).toMatchObject({ lenders: ['RHB', 'CIMB'], amount: '35000.00', follow_up_note: '=Ring the bank' });
  expect(await exported(master, 'GET /loans/export')).toMatchObject([
    {
      Status: 'Loan Approved',
      Lead: 'Siti Aminah',
      Assignee: 'Priya Nair',
      Lender: 'RHB, CIMB',
      'Amount (RM)': 35_000,
      'Phone Number': '0123456789',
      'Follow-up': new Date('2026-06-16'),
      'Follow-up note': '=Ring the bank',
    },
  ]);
});

test('an assignment from an old list leaves what a colleague has assigned, and names to whom', async () => {
  const { master, assistant, processor, hqManager, apply } = await openFirm();
  const params = { id: await apply() };
  await assistant.assign(params.id, processor);
  const assign = (to, from) =>
    master.attempt('PATCH /loans/{id}/assign-case', { params, body: { assignee_id: to.id, from } });
  expect((await assign(hqManager, null)).answer).toMatchObject({
    code: 'conflict',
    message: 'It was assigned to Priya Nair meanwhile',
  });
  expect([(await assign(processor, null)).status, (await assign(hqManager, processor.id)).status]).toEqual([200, 200]);
});

test.each([
  [{ order: 'oldest' }, 'newest or waiting'],
  [{ open: 'yes' }, '1 or 0'],
  [{ bank: 'x'.repeat(81) }, '80'],
  [{ order: 'waiting', cursor: '12.x' }, 'cursor'],
])('%j is refused, with the cause', async (query, cause) => {
  expect((await people.master.refused('GET /loans', { query })).message).toContain(cause);
});
