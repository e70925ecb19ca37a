import { expect, test } from 'vitest';
import { attentionOf } from '@/lib/domain/desk/attention';
import { trackedCase } from '../../testing/applicant';
import { isWith, openBusyFirm, sees } from '../../testing/busy-firm';
import { deskOf } from '../../testing/desk';
import { photo } from '../../testing/files';
import { openFirm } from '../../testing/firm';
import { DAY, HOUR } from '../../testing/portal';

const busy = await openBusyFirm(300);

const todayOf = async (user) => (await user.call('GET /today')).data;

/** The lists that hold anything, each as its cases' ids and notes. */
async function todosOf(user) {
  const lists = Object.entries(await todayOf(user)).filter(([, { cases }]) => cases.length > 0);
  return Object.fromEntries(lists.map(([name, { cases }]) => [name, cases.map(({ id, note }) => [id, note])]));
}

test.each(Object.keys(busy.people))('for %s, each list equals a plain recount', async (name) => {
  const viewer = busy.people[name];
  const now = Date.parse('2026-06-15T04:00:00Z');
  const requests = busy.portal.sql('select * from document_requests');
  const attention = (row) =>
    attentionOf({ ...row, status_since: new Date(row.status_since).toISOString() }, '2026-06-15', 'Asia/Kuala_Lumpur');
  const isOwn = (row) => isWith(row, viewer.id);
  const isHq = ['master', 'assistant_master'].includes(viewer.roles[0]);
  const withSlip = busy.portal.sql("select case_id from payment_slips where state = 'waiting'");
  const pastDue =
    busy.portal.sql(`select invoice.case_id from billing_documents as invoice join cases on cases.id = case_id
    where kind = 'invoice' and due_on < '2026-06-15' and invoice.fee_sen > cases.fee_sen
    and not exists (select 1 from billing_documents as credit where credit.credits_id = invoice.id)`);
  const isIn = (rows, { id }) => rows.some(({ case_id }) => case_id === id);
  const rules = {
    follow_ups: (row) =>
      attention(row).due && (isOwn(row) || (row.follow_up_user_id === viewer.id && sees(viewer, row))),
    slips: (row) => isIn(withSlip, row) && (isHq || row.assignee_id === viewer.id),
    overdue: (row) => isIn(pastDue, row) && (isHq || isOwn(row)),
    unanswered: (row) =>
      row.lead_id === viewer.id &&
      requests.some(({ case_id, created_at }) => case_id === row.id && created_at <= now - 5 * DAY),
    new_cases: (row) =>
      (row.status === 'new' && isOwn(row)) || (row.status === 'submitted' && row.assignee_id === viewer.id),
    stalled: (row) => isOwn(row) && attention(row).stalled,
  };
  const listOf = (row) => Object.keys(rules).find((list) => rules[list](row));
  const { data, bills } = await viewer.call('GET /today');
  const today = { ...data, ...bills };
  for (const list of Object.keys(rules)) {
    const expected = busy.cases.filter((row) => listOf(row) === list).map(({ id }) => id);
    expect(today[list].cases.map(({ id }) => id).sort(), list).toEqual(expected.sort());
  }
  expect(Object.values(today).flatMap(({ cases }) => cases)).not.toEqual([]);
});

test('a list stops at 50, and says that there are more', async () => {
  const { agent, apply } = await openFirm({ rateLimits: false });
  const made = [];
  for (let count = 0; count < 51; count++) made.unshift(await apply());
  const { cases, has_more } = (await todayOf(agent)).new_cases;
  expect([cases.map(({ id }) => id), has_more]).toEqual([made.slice(0, 50), true]);
});

test('a follow-up is there from its day, with its note, also for whoever set it on a case of others', async () => {
  const { portal, master, agent, manager, caseAt } = await openFirm();
  const id = await caseAt('appeal');
  await deskOf(master, id).followUp('2026-06-16', 'Ring HR');
  expect(await todosOf(agent)).toEqual({});
  portal.wait(DAY);
  const due = { follow_ups: [[id, 'Ring HR']] };
  expect([await todosOf(agent), await todosOf(master), await todosOf(manager)]).toEqual([due, due, {}]);
});

async function asked() {
  const firm = await openFirm();
  const tracked = await trackedCase(firm);
  await firm.master.move(tracked.id, 'processing_under_bank', { comment: 'Placed' });
  await firm.master.assign(tracked.id, firm.processor);
  return { ...firm, ...tracked, params: { id: tracked.id }, request: await tracked.ask(['pay_slip']) };
}

test('an answer stays for lead and assignee until someone has checked it, and a later one comes back', async () => {
  const { agent, processor, master, id, params, request, send } = await asked();
  await send(request, await photo());
  await master.note(id, 'A note is no look at the file');
  const answered = { answers: [[id, 'Pay Slip']] };
  expect([await todosOf(agent), await todosOf(processor), await todosOf(master)]).toEqual([answered, answered, {}]);
  expect((await agent.call('GET /loans/{id}/requests', { params })).unchecked).toEqual(['pay_slip']);

  await processor.call('POST /loans/{id}/answers/checked', { params, body: {} });
  expect(await todosOf(agent)).toEqual({});
  expect((await agent.read(id)).comments[0].content).toBe('Checked what the applicant sent for Pay Slip.');

  await send(request, await photo('june.jpg', { background: 'red' }));
  expect(await todosOf(agent)).toEqual(answered);
  await master.move(id, 'loan_approved');
  expect(await todosOf(agent)).toEqual({});
});

test("an unanswered request is the lead's after five days, and a message gives the applicant another day", async () => {
  const { portal, agent, processor, id, params } = await asked();
  portal.wait(5 * DAY - HOUR);
  expect(await todosOf(agent)).toEqual({});
  portal.wait(HOUR);
  const unanswered = { unanswered: [[id, 'Pay Slip']] };
  expect([await todosOf(agent), await todosOf(processor)]).toEqual([unanswered, {}]);

  await agent.call('POST /loans/{id}/messages', { params, body: { kind: 'documents', language: 'en' } });
  expect(await todosOf(agent)).toEqual({});
  portal.wait(DAY);
  expect(await todosOf(agent)).toEqual(unanswered);
});

test('a request that is half answered counts as unanswered, and a whole one does not', async () => {
  const { portal, agent, id, params, request, send, follow } = await asked();
  for (const background of ['red', 'blue']) await send(request, await photo(`${background}.jpg`, { background }));
  const { id_card, pay_slip } = await agent.read(id);
  await agent.edit(id, {
    id_card: [...id_card, (await agent.upload(await photo('back.jpg', { background: 'green' }))).url],
  });
  for (const url of (await agent.read(id)).id_card)
    await agent.call('POST /loans/{id}/turn-down', { params, body: { url, reason: 'Blurred' } });
  const again = (await follow()).requests.find(({ type }) => type === 'id_card');
  expect([again.expected, pay_slip.length]).toEqual([2, 2]);

  for (const [background, wait, expected] of [
    ['black', 5, { unanswered: [[id, 'ID Card']] }],
    ['yellow', 2, {}],
  ]) {
    await send(again.id, await photo('new.jpg', { background }));
    await agent.call('POST /loans/{id}/answers/checked', { params, body: {} });
    portal.wait(wait * DAY);
    expect(await todosOf(agent)).toEqual(expected);
  }
});

test('a request shows on a new case too, and not once the loan is paid out without it', async () => {
  const firm = await openFirm();
  const { id, ask } = await trackedCase(firm);
  await ask(['epf']);
  firm.portal.wait(5 * DAY);
  expect(await todosOf(firm.agent)).toEqual({ unanswered: [[id, 'EPF document']] });
  await firm.master.move(id, 'loan_disbursed', { comment: 'Paid' });
  expect(await todosOf(firm.agent)).toEqual({});
});
