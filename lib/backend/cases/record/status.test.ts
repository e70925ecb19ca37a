import { afterAll, beforeAll, expect, test } from 'vitest';
import { statuses, statusesInGroup, statusKeys } from '@/lib/domain/statuses';
import { type Firm, openFirm } from '../../testing/firm';
import { MINUTE } from '../../testing/portal';

const CANCELLED = statusesInGroup('cancelled');
const comment = 'Because';

let firm: Firm;
beforeAll(async () => {
  firm = await openFirm({ shared: true, rateLimits: false });
});
afterAll(() => firm.portal.close());

const offered = async (user, id) => (await user.call('GET /loans/{id}/status', { params: { id } })).data;

test.each(statusKeys)('from %s the assignee can take exactly the steps that are offered', async (from) => {
  const { processor, master } = firm;
  const id = await firm.caseAt(from);
  const paidOut = ['loan_disbursed', 'in_process_of_fees_collection', 'fees_collected'].includes(from);
  const steps = CANCELLED.includes(from) ? ['new'] : [...statuses[from].next, ...(paidOut ? [] : CANCELLED)];
  expect(await offered(processor, id)).toEqual(steps);
  for (const to of statusKeys) {
    const { status } = await processor.move(id, to, { comment });
    expect(status === 200, to).toBe(steps.includes(to));
    if (status === 200) expect((await processor.move(id, from, { undo: true })).status).toBe(200);
  }
  expect((await master.read(id)).status).toBe(from);
});

test('cancelling, rejecting and a jump need a comment', async () => {
  const id = await firm.caseAt('processing_under_bank');
  for (const status of [...CANCELLED, 'loan_rejected', 'agreement_signed']) {
    expect((await firm.assistant.move(id, status, { comment: ' ' })).answer.errors, status).toHaveProperty('comment');
  }
  expect((await firm.assistant.move(id, 'agreement_signed', { comment })).status).toBe(200);
  expect((await firm.assistant.move(id, 'constructor', { comment })).answer.errors).toHaveProperty('status');
});

test('the lead moves a case only while it waits for them, and never with money', async () => {
  const { agent, manager } = firm;
  const id = await firm.caseAt('pending_for_documents');
  await agent.move(id, 'customer_unreachable', { comment });
  expect(await offered(manager, id)).toEqual(['pending_for_documents']);
  expect((await manager.move(id, 'pending_for_documents')).status).toBe(200);
  expect((await agent.move(id, 'documents_submitted', { fee_collected: '5' })).status).toBe(403);
  expect((await agent.move(id, 'documents_submitted', { fee_collected: '' })).status).toBe(200);
  expect(await offered(agent, id)).toEqual([]);
  expect((await agent.move(id, 'processing_under_bank')).status).toBe(403);
});

test('a move from a status that the case has left gets 409', async () => {
  const id = await firm.caseAt('submitted');
  const { status, answer } = await firm.master.move(id, 'drop_unqualified', { from: 'new', comment });
  expect([status, answer.message]).toEqual([409, 'This case has meanwhile moved to Submit To HQ']);
});

test('only its author can undo a change, for 15 minutes, also when the change took their rights', async () => {
  const { agent, manager, portal } = firm;
  const id = await firm.apply();
  await agent.move(id, 'submitted');
  expect((await manager.read(id)).undo).toBeNull();
  expect((await manager.move(id, 'new', { undo: true })).status).toBe(409);
  portal.wait(15 * MINUTE);
  expect(await agent.read(id)).toMatchObject({ is_editable: false, undo: { status: 'new' } });
  expect((await agent.move(id, 'new')).status).toBe(200);
  const undone = await agent.read(id);
  expect([undone.status, undone.undo, undone.comments[0].content]).toEqual([
    'new',
    null,
    'Undid the change to Submit To HQ.',
  ]);

  await agent.move(id, 'submitted');
  portal.wait(15 * MINUTE + 1);
  expect((await agent.move(id, 'new')).status).toBe(403);
});

test('nothing can be undone once something has followed it', async () => {
  const id = await firm.apply();
  await firm.agent.move(id, 'submitted');
  await firm.master.note(id, 'Seen');
  expect((await firm.agent.move(id, 'new', { undo: true })).status).toBe(409);
});

test('going back by an ordinary step is an undo only when it says so', async () => {
  const id = await firm.caseAt('appeal');
  await firm.processor.move(id, 'loan_rejected', { comment });
  await firm.processor.move(id, 'appeal');
  expect(await firm.processor.read(id)).toMatchObject({ undo: { status: 'loan_rejected' } });
  expect((await firm.processor.move(id, 'loan_rejected', { undo: true })).status).toBe(200);
});

test('an undo takes back the money and the signing that came with the change', async () => {
  const { processor, master } = firm;
  const id = await firm.caseAt('loan_disbursed');
  const before = await master.overview();
  await processor.move(id, 'fees_collected', { fee_collected: '900' });
  await processor.move(id, 'loan_disbursed');
  expect(await master.overview()).toEqual(before);

  await master.move(id, 'agreement_signed', { comment });
  await master.move(id, 'loan_disbursed');
  expect(await master.read(id)).toMatchObject({ fee_collected: '0.00', agreement_was_signed: false });
});

test('a case is assigned to an active user of a processing branch, who then sees it with their manager', async () => {
  const { master, agent, processor, hqManager } = firm;
  const id = await firm.apply();
  const leaver = await firm.hire('leaver', 'Leaver', 'agent', master.branch);
  await master.editUser(leaver, { status: 'inactive' });
  for (const assignee_id of [agent.id, leaver.id, 999]) {
    const { errors } = await master.refused('PATCH /loans/{id}/assign-case', { params: { id }, body: { assignee_id } });
    expect(errors).toHaveProperty('assignee_id');
  }

  const quickAssign = async (user) => (await user.read(id)).quick_assign;
  const sees = async (user) => (await user.attempt('GET /loans/{id}', { params: { id } })).status === 200;
  expect(await quickAssign(master)).toBe(false);
  await agent.move(id, 'submitted');
  expect([await quickAssign(master), await quickAssign(agent), await sees(hqManager)]).toEqual([true, false, false]);
  await master.assign(id, processor);
  expect([await quickAssign(master), await sees(processor), await sees(hqManager)]).toEqual([false, true, true]);
  await master.assign(id, null);
  expect([await sees(processor), await sees(firm.colleague)]).toEqual([false, false]);
  const log = (await master.read(id)).comments.map(({ content }) => content);
  expect(log.slice(0, 3)).toEqual(['Assignee removed.', 'Assigned to Priya Nair.', '']);
});
