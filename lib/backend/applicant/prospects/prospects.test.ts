import { describe, expect, test } from 'vitest';
import { newPhone, ref } from '../../testing/applicant';
import { deskOf } from '../../testing/desk';
import { photo } from '../../testing/files';
import { answers, openFirm } from '../../testing/firm';
import { HOUR, MINUTE } from '../../testing/portal';
import { newContact, saveProspect } from '../../testing/prospects';

const add = (user, body) => user.attempt('POST /prospects', { body: { name: 'Again', ...body } });
const prefill = ({ applicant }, { token }) => applicant.attempt('GET /prospect-links/{token}', { params: { token } });
const namesIn = async (user, query) => (await user.all('GET /prospects', query)).map(({ name }) => name);

test('a name and a phone are enough, and bad ones are named', async () => {
  const { agent } = await openFirm();
  const prospect = await saveProspect(agent, { name: ' 陈美玲 ', phone: '+60 012-345 6789' });
  expect(await prospect.read()).toMatchObject({ name: '陈美玲', phone: '+60123456789', state: 'open', source: null });
  const { answer } = await add(agent, { name: '', phone: '12', callback_on: '2026-06-14', note: 'x'.repeat(501) });
  expect(Object.keys(answer.errors)).toEqual(['name', 'phone', 'callback_on', 'note']);
});

describe('the same phone twice', () => {
  test('is named to whoever may see its holder, and to nobody else', async () => {
    const { agent, colleague, manager, otherManager, apply } = await openFirm();
    await saveProspect(agent, { name: 'Azlan', phone: '013-111 2222' });
    const id = await apply();
    const told = async (user, phone) => (await add(user, { phone })).answer.errors.phone[0];
    expect(await told(agent, '60131112222')).toBe('Azlan, a prospect of yours, already has this number.');
    expect(await told(manager, '0131112222')).toContain('Azlan, a prospect of Siti Aminah');
    expect(await told(agent, answers.customer_phone)).toContain(`${answers.customer_name} of case #${id}`);
    for (const user of [colleague, otherManager]) {
      for (const phone of ['0131112222', answers.customer_phone]) {
        expect(await told(user, phone)).toBe('A colleague already has this number. Please check with your manager.');
      }
    }
    const { data } = (await add(colleague, { phone: answers.customer_phone, allow_duplicate: true })).answer;
    await apply();
    expect((await colleague.call('GET /prospects/{id}', { params: data })).data.possible_cases).toEqual([]);
  });

  test('is found in an edit, and when two save it at once', async () => {
    const { agent, colleague } = await openFirm();
    const contact = newContact();
    const tries = await Promise.all([add(agent, contact), add(colleague, contact)]);
    expect(tries.map(({ status }) => status).sort()).toEqual([200, 422]);
    expect((await (await saveProspect(agent)).edit({ phone: contact.phone })).answer.problem).toBe('duplicate_phone');
  });

  test('cannot be tried without end', async () => {
    const { portal, agent } = await openFirm();
    const contact = newContact();
    await add(agent, contact);
    portal.sql('update rate_windows set used = 299');
    expect([(await add(agent, contact)).status, (await add(agent, contact)).status]).toEqual([422, 429]);
  });
});

describe('their link', () => {
  test('gives the name and the phone, until the phone is corrected', async () => {
    const firm = await openFirm();
    const prospect = await saveProspect(firm.agent, { phone: '0131112222', note: 'Private', source: 'tiktok' });
    expect((await prefill(firm, prospect)).answer).toEqual({
      data: { customer_name: 'Encik Azlan', customer_phone: '+60131112222' },
    });
    await prospect.edit({ phone: '013-111 2222', name: 'Azlan' });
    expect((await prefill(firm, prospect)).status).toBe(200);
    await prospect.edit({ phone: '013-111 2223' });
    expect((await prefill(firm, prospect)).status).toBe(404);
  });

  test('turns them into the case, once, also after they were given up', async () => {
    const firm = await openFirm();
    const { agent, apply } = firm;
    const prospect = await saveProspect(agent, { note: 'Wants RM 30k', source: 'facebook', callback_on: '2026-06-15' });
    await prospect.lose('No answer');
    const ids = await Promise.all([apply(prospect.applying), apply(prospect.applying)]);
    const { case_id, ...converted } = await prospect.read();
    expect(converted).toMatchObject({ state: 'converted', link: null, callback_on: null, lost_reason: null });
    const logs = await Promise.all(
      ids.map(async (id) => (await agent.read(id)).comments.map(({ content }) => content)),
    );
    expect(logs[ids.indexOf(case_id)][0]).toBe(
      'Was saved as a prospect on 15 Jun 2026. Source: Facebook.\nWants RM 30k',
    );
    expect(logs.flat()).toHaveLength(3);
    expect((await prefill(firm, prospect)).status).toBe(404);
    expect((await prospect.lose('Late')).answer.message).toContain(`case #${case_id}`);
  });

  test('passed on, gives nothing of theirs to the other person, and still works for them', async () => {
    const firm = await openFirm();
    const { agent, master, apply } = firm;
    const prospect = await saveProspect(agent, { note: 'Private' });
    await prospect.estimate({ net_income: 4000, wanted_amount: 9000, rate: 5, months: 60 });
    await newPhone(firm).save({ prospect: prospect.token });
    expect((await agent.all('GET /prospects')).map(({ state, draft }) => [state, Boolean(draft)]).sort()).toEqual([
      ['open', false],
      ['unfinished', true],
    ]);

    const id = await apply({ prospect: prospect.token });
    expect(await prospect.read()).toMatchObject({ state: 'open', possible_cases: [{ id, by: 'link' }] });
    expect([(await master.read(id)).comments.length, (await deskOf(master, id).read()).affordability]).toEqual([
      1,
      null,
    ]);
    await master.call('POST /loans/{id}/erase-customer', { params: { id } });
    expect((await prospect.read()).possible_cases).toEqual([]);
    const own = await apply(prospect.applying);
    expect((await prospect.read()).case_id).toBe(own);
  });

  test("on a phone where another prospect's link was opened first, goes by the person", async () => {
    const firm = await openFirm();
    const [husband, wife] = [
      await saveProspect(firm.agent),
      await saveProspect(firm.agent, { phone: answers.customer_phone }),
    ];
    const phone = newPhone(firm);
    await phone.save({ prospect: husband.token });
    const { url } = await phone.upload(await photo(), ref);
    await phone.call('POST /loans', { body: await firm.form({ id_card: [url], prospect: wife.token }) });
    expect([(await husband.read()).state, (await wife.read()).state]).toEqual(['open', 'converted']);
  });

  test('is remembered by the draft, when they come back through the shared link', async () => {
    const firm = await openFirm();
    const prospect = await saveProspect(firm.agent, { phone: answers.customer_phone });
    const phone = newPhone(firm);
    await phone.save({ prospect: prospect.token });
    await phone.save({ revision: 2, step: 'bank' });
    expect(await firm.agent.all('GET /prospects')).toMatchObject([{ id: prospect.id, draft: { step: 'bank' } }]);
    expect((await prospect.read(firm.manager)).draft).toBeNull();
    const { url } = await phone.upload(await photo(), ref);
    const { id } = (await phone.call('POST /loans', { body: await firm.form({ id_card: [url] }) })).data;
    expect((await prospect.read()).case_id).toBe(id);
  });
});

test('a case with their phone is only suggested, and staff say whether it is theirs', async () => {
  const { agent, apply } = await openFirm();
  const { params, read } = await saveProspect(agent, { phone: answers.customer_phone });
  const id = await apply({ prospect: 'no such link' });
  expect(await read()).toMatchObject({ state: 'open', possible_cases: [{ id }] });
  await agent.call('POST /prospects/{id}/case', { params, body: { case_id: id } });
  expect(await read()).toMatchObject({ state: 'converted', case_id: id, possible_cases: [] });
});

test('a callback is in Today from its day, until it is done or they are lost', async () => {
  const { portal, agent, manager } = await openFirm();
  const due = async (user = agent) => (await user.call('GET /today')).callbacks.prospects.map(({ id }) => id);
  const [first, second] = [
    await saveProspect(agent, { callback_on: '2026-06-16' }),
    await saveProspect(agent, { callback_on: '2026-06-15' }),
  ];
  expect([await due(), await due(manager)]).toEqual([[second.id], []]);
  portal.wait(12 * HOUR);
  expect((await second.edit({ note: 'Overdue, and still editable' })).status).toBe(200);
  expect(await due()).toEqual([second.id, first.id]);
  await first.edit({ callback_on: null });
  expect((await second.lose(' ')).answer.errors).toEqual({ reason: ['Please say why'] });
  await second.lose('Not interested');
  expect([await due(), await namesIn(agent, { state: 'lost' })]).toEqual([[], ['Encik Azlan']]);
});

test('prospects and unfinished applications are one list, in order, over pages and under a search', async () => {
  const firm = await openFirm();
  const { portal, agent, manager, otherManager, master } = firm;
  const expected = [];
  for (let turn = 0; turn < 16; turn++) {
    await saveProspect(agent, { name: `First ${turn}` });
    await saveProspect(agent, { name: `Second ${turn}` });
    await newPhone(firm).save({ entries: { customer_name: `Draft ${turn}` } });
    expected.push(`First ${turn}`, `Second ${turn}`, `Draft ${turn}`);
    portal.wait(MINUTE);
  }
  const listed = await namesIn(agent);
  const turns = listed.map((name) => Number(name.split(' ')[1]));
  expect([listed.toSorted(), turns]).toEqual([expected.toSorted(), turns.toSorted((a, b) => b - a)]);
  expect((await agent.call('GET /prospects', { query: { page: 2 } })).data.map(({ name }) => name)).toEqual(
    listed.slice(20, 40),
  );
  expect((await namesIn(agent, { search: 'T 15' })).sort()).toEqual(['Draft 15', 'First 15']);
  expect(await namesIn(agent, { search: '%' })).toEqual([]);

  const counts = [[manager], [manager, 1], [otherManager, 1], [master, 1], [firm.colleague, 1]];
  expect(await Promise.all(counts.map(async ([user, team]) => (await namesIn(user, { team })).length))).toEqual([
    0, 32, 0, 32, 0,
  ]);
});

test('open prospects go to the successor, and the link that was sent still works', async () => {
  const { master, agent, colleague, apply } = await openFirm();
  const [open, lost] = [await saveProspect(agent), await saveProspect(agent)];
  await lost.lose('Not interested');
  expect((await master.call('GET /users/{id}/workload', { params: { id: agent.id } })).data.prospects).toBe(1);
  await master.editUser(agent, { status: 'inactive', successor_id: colleague.id });
  expect((await open.read(colleague)).link).toContain(`ref=DanielWong&for=${open.token}`);
  expect(await lost.read(master)).toMatchObject({ lead_id: agent.id, link: null });
  const id = await apply({ referral: ref, ...open.applying });
  expect([(await open.read(colleague)).case_id, (await colleague.read(id)).user_id]).toEqual([id, colleague.id]);
});
