import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openFirm, PASSWORD } from '../../testing/firm';
import { DAY } from '../../testing/portal';

const leave = (actor, leaver, successor) => actor.editUser(leaver, { status: 'inactive', successor_id: successor.id });
const changeLead = (actor, id, user) =>
  actor.attempt('PATCH /loans/{id}/lead', { params: { id }, body: { user_id: user.id } });
const latestNews = async (user) => (await user.call('GET /notifications')).data[0].data.message;

async function expectTotalsMatchLists({ master, people }) {
  for (const { id, branch } of Object.values(people)) {
    expect((await master.overview({ user_id: id })).total_loans).toBe(
      (await master.all('GET /loans', { assignee: id })).length,
    );
    expect((await master.overview({ branch_id: branch.id })).total_loans).toBe(
      (await master.all('GET /loans', { branch: branch.id })).length,
    );
  }
}

test("a leaver's open cases, drafts and link go to the successor, and closed cases keep their lead", async () => {
  const firm = await openFirm();
  const { portal, master, manager, agent, colleague, apply, caseAt } = firm;
  const open = [await apply(), await caseAt('loan_rejected')];
  const closed = [await caseAt('fees_collected'), await caseAt('customer_cancelled')];
  await portal.sql(
    `insert into drafts (lead_id, referral, entries, step, language, revision, privacy_notice_id, updated_at, created_at)
     values (${agent.id}, 'SitiAminah', '{}', 'personal', 'en', 1, 1, 0, 0)`,
  );
  const workload = async ({ id }) => (await manager.call('GET /users/{id}/workload', { params: { id } })).data;
  expect(await workload(agent)).toEqual({ led_cases: 2, assigned_cases: 0, drafts: 1, referral_codes: ['SitiAminah'] });

  expect((await leave(manager, agent, colleague)).status).toBe(200);
  for (const id of open) expect((await colleague.read(id)).lead_name).toBe('Daniel Wong');
  for (const id of closed) expect((await master.read(id)).lead_name).toBe('Siti Aminah');
  expect((await master.read(open[0])).comments[0].content).toBe(
    'Handed the case over from Siti Aminah to Daniel Wong.',
  );
  expect((await colleague.call('GET /notifications')).data.map(({ data }) => data.message)).toEqual([
    'Tan Wei Ming handed you 2 open cases of Siti Aminah',
  ]);
  expect(await workload(colleague)).toMatchObject({ drafts: 1, referral_codes: ['DanielWong', 'SitiAminah'] });
  expect((await master.read(await apply())).user_id).toBe(colleague.id);
  await expectTotalsMatchLists(firm);

  await manager.editUser(agent, { status: 'active' });
  expect((await master.read(await apply())).user_id).toBe(agent.id);
});

test('assigned cases go to a successor who processes cases, and otherwise back to HQ', async () => {
  const firm = await openFirm();
  const { master, processor, hqManager, stranger, caseAt } = firm;
  const id = await caseAt('submitted');
  await leave(master, processor, hqManager);
  expect(await master.read(id)).toMatchObject({ assignee_id: hqManager.id, lead_name: 'Siti Aminah' });
  await leave(master, hqManager, stranger);
  expect(await master.read(id)).toMatchObject({ assignee_id: null, quick_assign: true });
  await expectTotalsMatchLists(firm);
});

test('a refused hand-over deactivates nobody', async () => {
  const { master, manager, agent, colleague, stranger } = await openFirm();
  expect((await leave(manager, agent, stranger)).answer.errors).toEqual({
    successor_id: ['Please choose an active user of your branch'],
  });
  expect((await leave(master, agent, agent)).status).toBe(422);
  expect((await master.editUser(agent, { successor_id: colleague.id })).answer.message).toBe(
    'Only a deactivated user can hand over',
  );
  expect((await agent.attempt('GET /me')).status).toBe(200);
});

test('someone who was deactivated earlier can still hand over', async () => {
  const { master, agent, stranger, apply } = await openFirm();
  const id = await apply();
  await master.editUser(agent, { status: 'inactive' });
  await master.editUser(agent, { successor_id: stranger.id });
  expect(await stranger.read(id)).toMatchObject({ user_id: stranger.id, branch_name: 'Melaka' });
});

test('a hand-over from an old copy is refused if a colleague has chosen someone else', async () => {
  const { master, manager, agent, colleague, apply } = await openFirm();
  const id = await apply();
  const { version } = (await manager.call('GET /users/{id}', { params: { id: agent.id } })).data;
  await leave(master, agent, colleague);

  const choose = (successor) => manager.editUser(agent, { status: 'inactive', successor_id: successor.id, version });
  expect(await choose(manager)).toMatchObject({
    status: 409,
    answer: { message: 'Their work has meanwhile been handed over to Daniel Wong' },
  });
  expect((await choose(colleague)).status).toBe(200);
  expect((await master.read(id)).user_id).toBe(colleague.id);
});

test('a follow-up goes to the successor if they can open its case, and otherwise to its lead', async () => {
  const { portal, master, otherManager, agent, apply } = await openFirm();
  const ids = [await apply()];
  const follow = (user, id) => user.call('PUT /loans/{id}/follow-up', { params: { id }, body: { date: '2026-06-22' } });
  await follow(agent, ids[0]);
  await master.editUser(agent, { branch_id: otherManager.branch.id });
  ids.push(await apply());
  await follow(await portal.logIn(agent.email, PASSWORD), ids[1]);
  await leave(otherManager, agent, otherManager);

  const desks = await Promise.all(ids.map((id) => master.call('GET /loans/{id}/desk', { params: { id } })));
  expect(desks.map(({ data }) => data.follow_up.set_by)).toEqual(['Tan Wei Ming', 'Kumar Selvam']);
});

test("HQ changes a case's lead to anyone, and a manager within the branch", async () => {
  const firm = await openFirm();
  const { assistant, manager, hqManager, processor, agent, colleague, stranger, caseAt } = firm;
  const id = await caseAt('submitted');
  expect((await changeLead(manager, id, stranger)).status).toBe(422);
  expect((await changeLead(hqManager, id, processor)).status).toBe(403);
  expect((await changeLead(manager, id, colleague)).status).toBe(200);
  expect(await latestNews(colleague)).toBe('Tan Wei Ming made Daniel Wong the lead');
  expect((await agent.refused('GET /loans/{id}', { params: { id } })).status).toBe(404);

  await changeLead(assistant, id, stranger);
  const { branch_name, comments } = await stranger.read(id);
  expect([branch_name, comments[0].content]).toEqual(['Melaka', 'Changed the lead from Daniel Wong to Zul Hakim.']);
  await expectTotalsMatchLists(firm);
});

test("a manager's hand-over leaves the cases of another branch with that branch's manager, or with HQ", async () => {
  const firm = await openFirm();
  const { portal, master, manager, otherManager, agent, colleague, apply } = firm;
  const [first, second] = [await apply(), await apply({ referral: colleague.referral_code })];
  for (const mover of [agent, colleague]) await master.editUser(mover, { branch_id: otherManager.branch.id });
  const own = await apply();
  const workload = await otherManager.call('GET /users/{id}/workload', { params: { id: agent.id } });
  expect(workload.data).toMatchObject({ led_cases: 1, other_branch_cases: 1 });

  await leave(otherManager, agent, otherManager);
  expect(await latestNews(manager)).toBe('Kumar Selvam handed you an open case of Siti Aminah');
  await master.editUser(manager, { status: 'inactive' });
  await leave(otherManager, colleague, otherManager);
  await portal.backend.runDueTasks();

  expect((await otherManager.all('GET /loans')).map(({ id }) => id)).toEqual([own]);
  expect(await master.read(first)).toMatchObject({ user_id: manager.id, branch_name: 'Ipoh', lead_deactivated: true });
  expect(await master.read(second)).toMatchObject({ user_id: master.id, branch_name: 'Ipoh' });
  await expectTotalsMatchLists(firm);
});

test('HQ is told of the cases that come back to it, and of those whose assignee has left', async () => {
  const { master, assistant, processor, hqManager, stranger, agent, caseAt } = await openFirm();
  const [id] = [await caseAt('agreement_signed'), await caseAt('agreement_signed')];
  await leave(master, processor, stranger);
  expect(await latestNews(assistant)).toBe(
    'Rahman Yusof sent 2 open cases of Priya Nair back to HQ, to be assigned anew',
  );

  await master.assign(id, hqManager);
  expect((await master.read(id)).assignee_deactivated).toBeUndefined();
  await master.editUser(hqManager, { status: 'inactive' });
  expect((await master.read(id)).assignee_deactivated).toBe(true);
  await agent.note(id, 'Any news?');
  expect(await latestNews(assistant)).toBe('Siti Aminah added a note');
});

test('an erased open case keeps its status and figures, and is work for nobody', async () => {
  const { portal, master, agent, colleague, caseAt } = await openFirm();
  const id = await caseAt('submitted');
  portal.wait(5 * DAY);
  expect(await master.all('GET /loans', { attention: 1 })).toHaveLength(1);
  await master.call('POST /loans/{id}/erase-customer', { params: { id } });

  expect(await master.all('GET /loans', { attention: 1 })).toEqual([]);
  expect((await master.call('GET /users/{id}/workload', { params: { id: agent.id } })).data.led_cases).toBe(0);
  await leave(master, agent, colleague);
  expect(await master.read(id)).toMatchObject({ status: 'submitted', user_id: agent.id, quick_assign: false });
  expect((await master.overview()).submitted).toBe(1);
  expect(await colleague.all('GET /notifications')).toEqual([]);
});

/** More than a request moves before it answers. */
async function firmWithManyCases() {
  const firm = await openFirm();
  const file = join(firm.portal.settings.dataDir, '..', 'cases.csv');
  const rows = Array.from({ length: 260 }, (_, index) => `Client ${index},85050510${1000 + index}`);
  await writeFile(file, ['Name,IC', ...rows].join('\n'));
  await firm.portal.backend.importCases(file, { agent: firm.agent.email });
  return firm;
}

test('a large hand-over deactivates at once, goes on after a restart, and is told once', async () => {
  const firm = await firmWithManyCases();
  const { portal, master, agent, colleague } = firm;
  const led = async ({ id }) => (await master.overview({ user_id: id })).total_loans;
  await leave(master, agent, colleague);
  expect((await agent.attempt('GET /me')).status).toBe(401);
  expect([await led(agent), await led(colleague)]).toEqual([60, 200]);

  await portal.restart();
  await portal.backend.runDueTasks();
  expect([await led(agent), await led(colleague)]).toEqual([0, 260]);
  expect((await colleague.all('GET /notifications')).map(({ data }) => data.message)).toEqual([
    'Rahman Yusof handed you 260 open cases of Siti Aminah',
  ]);
  expect(portal.sql('select * from hand_overs')).toEqual([]);
});

test('it stops when the leaver comes back, and gives nothing more to a successor who has left', async () => {
  for (const [who, status, expected] of [
    ['agent', 'active', [60, 0]],
    ['colleague', 'inactive', [0, 60]],
  ]) {
    const firm = await firmWithManyCases();
    const { portal, master, manager, agent, colleague } = firm;
    await leave(master, agent, colleague);
    await master.editUser(firm[who], { status });
    await portal.backend.runDueTasks();
    const led = async ({ id }) => (await master.overview({ user_id: id })).total_loans;
    expect([await led(agent), await led(manager)]).toEqual(expected);
  }
});

test('what is on its way to a successor who leaves goes to their successor, or to a manager who is told', async () => {
  const firm = await firmWithManyCases();
  const { portal, master, manager, agent, colleague, stranger } = firm;
  const workload = async () => (await master.call('GET /users/{id}/workload', { params: { id: agent.id } })).data;
  await leave(master, agent, colleague);
  expect(await workload()).toMatchObject({ led_cases: 60, handing_over_to: 'Daniel Wong' });
  await leave(master, colleague, stranger);
  await portal.backend.runDueTasks();
  expect((await stranger.all('GET /notifications')).map(({ data }) => data.message)).toEqual([
    'Rahman Yusof handed you 60 open cases of Siti Aminah',
    'Rahman Yusof handed you 200 open cases of Daniel Wong',
  ]);
  expect([(await stranger.overview()).total_loans, (await manager.overview()).total_loans]).toEqual([260, 0]);
  expect((await workload()).handing_over_to).toBeUndefined();
  await expectTotalsMatchLists(firm);

  const other = await firmWithManyCases();
  await leave(other.manager, other.agent, other.colleague);
  await other.master.editUser(other.colleague, { status: 'inactive' });
  await other.portal.backend.runDueTasks();
  expect(await latestNews(other.manager)).toBe('Tan Wei Ming handed you 60 open cases of Siti Aminah');
});

test("an assignee's many cases follow them to another branch in batches", async () => {
  const { portal, master, hqManager, otherManager, processor } = await firmWithManyCases();
  for (const { id } of await master.all('GET /loans')) await master.assign(id, processor);
  await master.editUser(processor, { branch_id: otherManager.branch.id });
  const seen = () => Promise.all([hqManager, otherManager].map(async (user) => (await user.overview()).total_loans));
  expect(await seen()).toEqual([60, 200]);
  await portal.backend.runDueTasks();
  expect(await seen()).toEqual([0, 260]);
});
