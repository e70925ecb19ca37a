import { expect, test } from 'vitest';
import { trackedCase } from '../../testing/applicant';
import { heic, named, pdf, photo } from '../../testing/files';
import { openFirm } from '../../testing/firm';
import { DAY, HOUR } from '../../testing/portal';

async function asked() {
  const firm = await openFirm();
  const tracked = await trackedCase(firm);
  return { ...firm, ...tracked, firm, request: await tracked.ask(['pay_slip'], 'The last three months') };
}

const log = async (user, id) => (await user.read(id)).comments.map(({ content }) => content);
const news = async (user) => (await user.all('GET /notifications')).map(({ data }) => data.message);

test('an answer joins the case and the log, and lead and assignee hear of it once a sitting', async () => {
  const { portal, master, agent, processor, applicant, id, request, send, follow } = await asked();
  await master.assign(id, processor);
  const { answer } = await send(request, await pdf('may.pdf'));
  await send(request, await photo('june.jpg'));

  expect((await agent.read(id)).files.slice(1)).toMatchObject([
    { name: 'may.pdf', type: 'pay_slip' },
    { name: 'june.jpg', type: 'pay_slip' },
  ]);
  expect((await follow()).requests).toMatchObject([{ note: 'The last three months', received: 2 }]);
  expect((await applicant.open(answer.url)).status).toBe(404);
  expect(await log(agent, id)).toEqual([
    'The applicant sent a file for Pay Slip.',
    'The applicant sent a file for Pay Slip.',
    'Assigned to Priya Nair.',
    'Asked the applicant for Pay Slip.\nThe last three months',
    'Application submitted.',
  ]);

  for (const user of [agent, processor]) await user.call('POST /notifications/read/all');
  await send(request, await photo('back.jpg', { background: 'green' }));
  portal.wait(HOUR);
  await send(request, await photo('july.jpg', { background: 'red' }));
  for (const user of [agent, processor]) {
    expect((await news(user)).filter((text) => text === 'The applicant sent Pay Slip')).toHaveLength(2);
    expect((await user.all('GET /notifications'))[0].earlier).toBeUndefined();
  }
});

test('a file that is sent again after a lost answer counts once', async () => {
  const { portal, agent, id, request, send } = await asked();
  const file = await photo();
  const [first, second] = await Promise.all([send(request, file), send(request, file)]);
  expect(second.answer).toEqual(first.answer);
  expect((await agent.read(id)).pay_slip).toHaveLength(1);
  await portal.backend.runDueTasks();
  expect(await portal.fileIds()).toHaveLength(2);
});

test('an edit that was open meanwhile cannot drop the answer, and one that has seen it can', async () => {
  const { master, id, request, send } = await asked();
  const { version, ...opened } = await master.read(id);
  await send(request, await pdf());
  expect((await master.edit(id, { ...opened, version })).status).toBe(409);
  expect((await master.edit(id, { ...opened, employment_position: 'Buyer' })).status).toBe(200);
  const latest = await master.read(id);
  expect([latest.employment_position, latest.pay_slip.length]).toEqual(['Buyer', 1]);

  await master.edit(id, { ...latest, pay_slip: [] });
  expect((await master.read(id)).pay_slip).toEqual([]);
});

test("uploads have the form's limits", async () => {
  const { request, send } = await asked();
  const problemOf = async (file) => (await send(request, file)).answer.problem;
  expect(await problemOf(heic('card.jpg'))).toBe('file_heic');
  expect(await problemOf(named('empty.pdf', ''))).toBe('file_empty');
  expect(await problemOf(named('big.pdf', Buffer.alloc(10_485_761)))).toBe('file_too_large');
  for (let width = 1; width <= 20; width++)
    expect((await send(request, await photo('a.jpg', { width }))).status).toBe(200);
  expect(await problemOf(await photo())).toBe('too_many_files');
});

test('a file that is turned down is marked and asked for again, until that is withdrawn', async () => {
  const { agent, id, follow } = await asked();
  const [url] = (await agent.read(id)).id_card;
  const turnDown = (body) => agent.attempt('POST /loans/{id}/turn-down', { params: { id }, body });
  expect((await turnDown({ url, reason: ' ' })).answer.errors).toHaveProperty('reason');
  await turnDown({ url, reason: 'Blurred' });
  expect((await turnDown({ url, reason: 'Blurred' })).answer.message).toContain('already');
  expect((await agent.read(id)).files).toMatchObject([{ url, turned_down: true }]);
  const again = (await follow()).requests[1];
  expect(again).toMatchObject({ type: 'id_card', note: 'Blurred', again: true });

  await agent.call('DELETE /loans/{id}/requests/{request}', { params: { id, request: again.id } });
  expect((await agent.read(id)).files[0]).not.toHaveProperty('turned_down');
  expect((await follow()).requests).toHaveLength(1);
});

test('asking again rewrites the note, and an answer that is turned down reopens its request', async () => {
  const { agent, id, request, ask, send, follow } = await asked();
  expect(await ask(['pay_slip', 'pay_slip'], 'June alone')).toBe(request);
  expect((await follow()).requests).toMatchObject([{ note: 'June alone' }]);
  const { url } = (await send(request, await pdf())).answer;
  await agent.call('POST /loans/{id}/turn-down', { params: { id }, body: { url, reason: 'This is May' } });
  expect((await follow()).requests).toMatchObject([
    { id: request, note: 'June alone\nThis is May', received: 0, expected: 1 },
  ]);
  expect((await send(request, await photo())).status).toBe(200);
});

test("no file is taken for another case's request, on a closed case, or days after the answer", async () => {
  const { firm, portal, master, id, request, send, follow } = await asked();
  const other = await trackedCase(firm);
  expect((await other.send(request, await pdf())).status).toBe(404);
  const foreign = { params: { id: other.id }, body: { url: (await master.read(id)).id_card[0], reason: 'No' } };
  expect((await master.refused('POST /loans/{id}/turn-down', foreign)).status).toBe(422);

  const othersRequest = await other.ask(['epf']);
  await master.move(other.id, 'customer_cancelled', { comment: 'Gone' });
  expect((await other.send(othersRequest, await pdf())).status).toBe(404);
  const onClosed = { params: { id: other.id }, body: { types: ['epf'] } };
  expect((await master.refused('POST /loans/{id}/requests', onClosed)).message).toContain('closed');

  await send(request, await pdf());
  portal.wait(3 * DAY);
  expect((await follow()).requests).toEqual([]);
  expect((await send(request, await photo())).status).toBe(404);
});

async function withBothSides() {
  const firm = await openFirm();
  const sides = [await photo('image.jpg', { background: 'red' }), await photo('image.jpg', { background: 'blue' })];
  const urls = [];
  for (const side of sides) urls.push((await firm.applicant.upload(side, 'SitiAminah')).url);
  const tracked = await trackedCase(firm, { id_card: urls });
  const params = { id: tracked.id };
  return {
    ...firm,
    ...tracked,
    sides,
    urls,
    turnDown: (url, reason) => firm.agent.call('POST /loans/{id}/turn-down', { params, body: { url, reason } }),
    withdraw: (request) => firm.agent.call('DELETE /loans/{id}/requests/{request}', { params: { ...params, request } }),
  };
}

test('the front and the back are one request, which names each file and is answered as one', async () => {
  const { urls, turnDown, ask, send, follow } = await withBothSides();
  await turnDown(urls[1], 'Cut off');
  await turnDown(urls[0], 'Blurred');
  const request = await ask(['id_card'], 'In daylight');
  const notes = [
    { file_name: 'image (2).jpg', text: 'Cut off' },
    { file_name: 'image.jpg', text: 'Blurred' },
    { file_name: null, text: 'In daylight' },
  ];
  expect((await follow()).requests).toMatchObject([{ again: true, notes, note: 'Cut off\nBlurred\nIn daylight' }]);

  await send(request, await photo('front.jpg'));
  await send(request, await pdf('back.pdf'));
  expect((await follow()).requests).toMatchObject([{ id: request, notes, received: 2 }]);
});

async function halfAnswered() {
  const sides = await withBothSides();
  await sides.turnDown(sides.urls[0], 'Blurred');
  await sides.turnDown(sides.urls[1], 'Cut off');
  const [{ id: request }] = (await sides.follow()).requests;
  return { ...sides, request, front: (await sides.send(request, await photo('front.jpg'))).answer };
}

test('what is still owed outlasts a reminder, a second turning down and any number of days', async () => {
  const { portal, request, front, turnDown, ask, send, follow } = await halfAnswered();
  portal.wait(10 * DAY);
  expect((await follow()).requests).toMatchObject([{ id: request, received: 1, expected: 2 }]);
  await ask(['id_card'], 'Please hurry');
  await turnDown(front.url, 'Too dark');
  const note = 'Blurred\nCut off\nPlease hurry\nToo dark';
  expect((await follow()).requests).toMatchObject([{ id: request, note, received: 0, expected: 2 }]);
  await send(request, await pdf());
  expect((await follow()).requests).toMatchObject([{ received: 1, expected: 2 }]);
});

test('staff can stop asking for the rest, but not from a screen that showed no answer', async () => {
  const { agent, id, request, withdraw, follow } = await halfAnswered();
  await expect(withdraw(request)).rejects.toThrow('since been answered');
  await agent.call('DELETE /loans/{id}/requests/{request}', { params: { id, request }, query: { rest: 1 } });
  expect((await follow()).requests).toMatchObject([{ received: 1, expected: 1 }]);
  expect((await agent.read(id)).files.map((file) => file.turned_down)).toEqual([true, true, undefined]);
  expect((await log(agent, id))[0]).toBe('Stopped asking for the rest of ID Card.');
});

test('a missing side and a turned-down one are two files, and the good side answers neither', async () => {
  const { sides, urls, turnDown, ask, send, follow } = await withBothSides();
  const request = await ask(['id_card'], 'Your wife’s too');
  await turnDown(urls[0], 'Blurred');
  expect((await send(request, sides[1])).answer.problem).toBe('file_already_held');
  expect((await follow()).requests).toMatchObject([{ received: 0, expected: 2 }]);
});

test('a file for a request that was withdrawn and made anew answers the new one', async () => {
  const { agent, applicant, id, token, request, ask, follow } = await asked();
  await agent.call('DELETE /loans/{id}/requests/{request}', { params: { id, request } });
  await ask(['pay_slip'], 'The last four months');
  const send = async (type) =>
    applicant.attempt('POST /tracking/{token}/requests/{id}', {
      params: { token, id: request },
      query: { type },
      file: await pdf(),
    });
  expect([(await send('epf')).status, (await send('pay_slip')).status]).toEqual([404, 200]);
  expect((await follow()).requests).toMatchObject([{ note: 'The last four months', received: 1 }]);
});

test('withdrawing a request takes the mark off all its files, and a file sent too late is told so', async () => {
  const { agent, id, urls, turnDown, withdraw, send, follow } = await withBothSides();
  for (const url of urls) await turnDown(url, 'Blurred');
  const [request] = (await follow()).requests;
  await withdraw(request.id);
  expect((await agent.read(id)).files.map((file) => file.turned_down)).toEqual([undefined, undefined]);
  expect((await follow()).requests).toEqual([]);
  expect(await send(request.id, await photo())).toMatchObject({ status: 404, answer: { problem: 'request_ended' } });
});

test('a turned-down file is refused under any name, also once it is deleted, but not as another type', async () => {
  const { portal, master, id, sides, urls, turnDown, ask, send, follow } = await withBothSides();
  await turnDown(urls[0], 'This is a pay slip');
  const [request] = (await follow()).requests;
  const same = new File([sides[0]], 'new.jpg');
  const refusal = { status: 422, answer: { problem: 'file_turned_down' } };
  expect(await send(request.id, same)).toMatchObject(refusal);

  await master.edit(id, { id_card: [urls[1]] });
  await portal.runFor(2 * HOUR, HOUR);
  expect(await portal.fileIds()).toEqual([urls[1].split('/').at(-1)]);
  expect(await send(request.id, same)).toMatchObject(refusal);
  expect((await follow()).requests).toEqual([request]);
  expect((await send(await ask(['pay_slip']), same)).status).toBe(200);
});

test('a new request takes the place of an answered one of its type, which still takes what is on its way', async () => {
  const { agent, id, request, send, follow } = await asked();
  await send(request, await photo('may.jpg'));
  const { customer_id_card_no: ic } = await agent.read(id);
  const { url } = (await send(request, await pdf(`slip ${ic}.pdf`))).answer;
  await agent.call('POST /loans/{id}/turn-down', { params: { id }, body: { url, reason: 'Page 2 is missing' } });
  expect((await send(request, await photo('july.jpg', { background: 'red' }))).status).toBe(200);
  expect((await follow()).requests).toMatchObject([{ received: 0, notes: [{ file_name: 'slip ….pdf' }] }]);
});
