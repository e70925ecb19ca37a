import { expect, test } from 'vitest';
import { trackedCase } from '../../testing/applicant';
import { firmWithMail } from '../../testing/mail-server';
import { DAY, HOUR, MINUTE } from '../../testing/portal';

const ADDRESS = 'nurul@example.test';

async function caseWithMail() {
  const firm = await firmWithMail();
  const tracked = await trackedCase(firm, { customer_email: ADDRESS });
  const failures = async () => (await firm.master.call('GET /background')).data.failures;
  const givenUp = () => firm.portal.logs.splice(0).filter(({ msg }) => msg === 'task given up');
  return { ...firm, ...tracked, failures, givenUp };
}

async function toldOfMail(user) {
  const messages = (await user.all('GET /notifications')).map(({ data }) => data.message);
  return messages.filter((message) => message.includes('could not be sent'));
}

test('mail outlasts a server that is down for two days, and the master sees why it waits', async () => {
  const { portal, mailbox, id, ask, failures } = await caseWithMail();
  mailbox.refuses = { greeting: 421 };
  await ask(['epf']);
  await portal.runFor(2 * DAY, 2 * HOUR);
  const waiting = { count: 1, is_given_up: false, since: '2026-06-15T04:00:00.000Z', subjects: [`case #${id}`] };
  const reason = 'The mail server answered: 421 No greeting for you';
  expect(await failures()).toMatchObject([
    { label: 'Mail with a tracking link', reason, ...waiting },
    { label: 'Mail that asks for documents', reason, ...waiting },
  ]);

  mailbox.refuses = {};
  await portal.runFor(30 * MINUTE, 30 * MINUTE);
  expect(mailbox.mails.map(({ to }) => to.text)).toEqual([ADDRESS, ADDRESS]);
  expect(await failures()).toEqual([]);
});

test('after three days it is given up, and everyone who sent it is told, in the log too', async () => {
  const { portal, mailbox, id, ask, master, manager, agent, failures, givenUp } = await caseWithMail();
  await portal.backend.runDueTasks();
  await ask(['agreement'], undefined, manager);
  await portal.runFor(HOUR);
  mailbox.refuses = { recipient: 451 };
  await ask(['epf'], undefined, master);
  portal.wait(MINUTE);
  await ask(['pay_slip'], undefined, agent);

  await portal.runFor(3 * DAY - 6 * HOUR, 6 * HOUR);
  expect(givenUp()).toEqual([]);
  await portal.runFor(DAY, 6 * HOUR);
  expect(givenUp()).toMatchObject([{ kind: 'document_request' }]);

  const news = 'The mail with the request for documents could not be sent to the applicant';
  expect(await Promise.all([master, agent, manager].map(toldOfMail))).toEqual([[news], [news], []]);
  expect((await agent.read(id)).comments[0]).toMatchObject({
    user: null,
    content: `${news}. It is not tried again by itself. Please check the address, and send them their link.\nThe mail server answered: 451 No recipient for (address)`,
  });
  expect(await failures()).toMatchObject([{ kind: 'document_request', is_given_up: true }]);
  expect(JSON.stringify(portal.sql('select * from tasks'))).not.toContain(ADDRESS);
});

test.each([
  ['recipient', 550, true],
  ['message', 554, true],
  ['recipient', 450, false],
  ['recipient', 530, false],
  ['message', 451, false],
  ['login', 535, false],
  ['sender', 553, false],
  ['greeting', 554, false],
])('a refusal of the %s with %i is final: %s', async (step, code, isFinal) => {
  const { portal, mailbox, agent, failures, givenUp } = await caseWithMail();
  mailbox.refuses = { [step]: code };
  await portal.backend.runDueTasks();
  expect(await failures()).toMatchObject([{ is_given_up: isFinal, reason: expect.stringContaining(`: ${code} `) }]);
  expect([givenUp().length, (await toldOfMail(agent)).length]).toEqual(isFinal ? [1, 1] : [0, 0]);

  mailbox.refuses = {};
  await portal.runFor(MINUTE, MINUTE);
  expect(mailbox.mails).toHaveLength(isFinal ? 0 : 1);
});

test('the master can send again what was given up, to the corrected address, or dismiss what they saw', async () => {
  const { portal, mailbox, id, master, apply, failures, givenUp } = await caseWithMail();
  mailbox.refuses = { recipient: 550 };
  await portal.backend.runDueTasks();
  const [failure] = await failures();
  mailbox.refuses = {};
  await master.edit(id, { customer_email: 'right@example.test' });
  await master.call('POST /background/retry', { body: failure });
  await portal.backend.runDueTasks();
  expect([mailbox.mails.map(({ to }) => to.text), await failures()]).toEqual([['right@example.test'], []]);

  mailbox.refuses = { recipient: 550 };
  await apply({ customer_email: ADDRESS });
  await portal.backend.runDueTasks();
  const { now } = (await master.call('GET /background')).data;
  portal.wait(HOUR);
  const later = await apply({ customer_email: ADDRESS });
  await portal.backend.runDueTasks();
  await master.call('POST /background/dismiss', { body: { ...failure, now } });
  expect(await failures()).toMatchObject([{ count: 1, subjects: [`case #${later}`] }]);
  expect(givenUp()).toHaveLength(3);
});

test('a request that is made while the mail for another is being sent gets its own', async () => {
  const { portal, mailbox, ask } = await caseWithMail();
  await portal.backend.runDueTasks();
  await ask(['epf']);
  const held = mailbox.holdNext();
  const sending = portal.backend.runDueTasks();
  const goOn = await held;
  await ask(['pay_slip']);
  goOn();
  await sending;
  expect(mailbox.mails.slice(1).map(({ text }) => /pay ?slip/i.test(text))).toEqual([false, true]);
});

test('a customer who is erased while their mail is being refused gets no further entry in the log', async () => {
  const { portal, mailbox, id, master, failures, givenUp } = await caseWithMail();
  const held = mailbox.holdNext();
  const sending = portal.backend.runDueTasks();
  const goOn = await held;
  await master.call('POST /loans/{id}/erase-customer', { params: { id } });
  mailbox.refuses = { message: 554 };
  goOn();
  await sending;
  expect(givenUp()).toHaveLength(1);
  expect([(await master.read(id)).comments[0].content, await failures()]).toEqual([
    "Erased the customer's personal data.",
    [],
  ]);
});
