import { expect, test } from 'vitest';
import { attentionOf } from '@/lib/domain/desk/attention';
import { deskOf } from '../../testing/desk';
import { openFirm } from '../../testing/firm';
import { openPortal } from '../../testing/portal';

async function remindersOf(user) {
  const all = await user.all('GET /notifications');
  return all.filter(({ data }) => data.message.startsWith('A follow-up is due')).map(({ data }) => data.loan_id);
}

async function at(portal, malaysianTime) {
  portal.setTime(`${malaysianTime}+08:00`);
  await portal.backend.runDueTasks();
}

test('whoever set a follow-up is reminded once, at eight that morning, also across a restart', async () => {
  const { portal, agent, processor, caseAt } = await openFirm();
  const id = await caseAt('processing_under_bank');
  await deskOf(agent, id).followUp('2026-06-17', 'Call');
  const { follow_up } = await deskOf(processor, id).read();
  expect(follow_up).toEqual({ date: '2026-06-17', note: 'Call', set_by: 'Siti Aminah' });
  await portal.restart();
  await at(portal, '2026-06-17T07:59');
  expect(await remindersOf(agent)).toEqual([]);
  for (const time of ['2026-06-17T08:00', '2026-06-18T09:00']) {
    await at(portal, time);
    expect([await remindersOf(agent), await remindersOf(processor)]).toEqual([[id], []]);
  }
});

test('one that was moved or done reminds nobody, and that of a leaver goes to those on the case', async () => {
  const { portal, master, agent, processor, caseAt } = await openFirm();
  const ids = [await caseAt('new'), await caseAt('new'), await caseAt('new')];
  const [moved, done, left] = ids.map((id) => deskOf(processor, id));
  for (const desk of [moved, done, left]) await desk.followUp('2026-06-16');
  await moved.followUp('2026-06-20');
  await done.finishFollowUp();
  expect((await master.editUser(processor, { status: 'inactive' })).status).toBe(200);
  await at(portal, '2026-06-16T08:00');
  expect(await remindersOf(agent)).toEqual([ids[2]]);
});

test('a date must lie between today and a year ahead', async () => {
  const { agent, apply } = await openFirm();
  const desk = deskOf(agent, await apply());
  for (const date of ['', 'tomorrow', '2026-06-14', '2027-06-17']) {
    expect((await desk.followUp(date)).answer.errors, date).toHaveProperty('date');
  }
  expect((await desk.followUp('2026-06-15', 'x'.repeat(501))).answer.errors).toHaveProperty('note');
  expect((await desk.read()).follow_up).toBeNull();
});

test('a case needs attention from midnight in Malaysia, unless a follow-up lies ahead', async () => {
  const { portal, agent, caseAt } = await openFirm();
  const [fresh, planned] = [await caseAt('new'), await caseAt('new')];
  const [agreeing, atBank] = [await caseAt('pending_agreement_signed'), await caseAt('processing_under_bank')];
  const closed = await caseAt('fees_collected');
  await caseAt('customer_cancelled');
  await deskOf(agent, planned).followUp('2026-06-20');
  await deskOf(agent, closed).followUp('2026-06-29');

  for (const [time, ids] of [
    ['2026-06-17T23:59', []],
    ['2026-06-18T00:00', [fresh]],
    ['2026-06-20T00:00', [planned, fresh]],
    ['2026-06-22T00:00', [agreeing, planned, fresh]],
    ['2026-06-29T00:00', [closed, atBank, agreeing, planned, fresh]],
  ]) {
    portal.setTime(`${time}+08:00`);
    const rows = await agent.all('GET /my-cases', { attention: 1 });
    expect(
      rows.map(({ id }) => id),
      time,
    ).toEqual(ids);
  }
});

test('the filter finds exactly the rows that are marked, for each role and with other filters', async () => {
  const portal = await openPortal();
  await portal.backend.seedDemo({ cases: 300, password: 'demo password' });
  const isMarked = (row) => {
    const { due, stalled } = attentionOf(row, '2026-06-15', 'Asia/Kuala_Lumpur');
    return due || stalled;
  };
  for (const [login, list, query] of [
    ['master', 'GET /loans', {}],
    ['master', 'GET /loans', { search: 'bin' }],
    ['manager', 'GET /loans', { date_from: '2026-01-01' }],
    ['agent', 'GET /my-cases', {}],
  ]) {
    const user = await portal.logIn(`${login}@demo.test`, 'demo password');
    const marked = (await user.all(list, query)).filter(isMarked);
    expect(marked.length, login).toBeGreaterThan(0);
    expect(await user.all(list, { ...query, attention: 1 })).toEqual(marked);
  }
});
