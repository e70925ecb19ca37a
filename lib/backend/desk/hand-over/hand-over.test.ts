import { expect, test } from 'vitest';
import { openFirm } from '../../testing/firm';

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
