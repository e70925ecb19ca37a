import { expect, onTestFinished, test, vi } from 'vitest';
import { applyRetention, scrubErasures } from '../../admin/privacy/tasks';
import { deskOf } from '../../testing/desk';
import { firmWithMail } from '../../testing/mail-server';
import { MINUTE } from '../../testing/portal';

const eventually = (check) => vi.waitFor(check, { timeout: 60_000 });

/** Resolves once the task runs, with the function that lets it end. */
function hold(task) {
  return new Promise((reached) => {
    const spy = vi.spyOn(task, 'run').mockImplementationOnce(() => new Promise(reached));
    onTestFinished(() => spy.mockRestore());
  });
}

test('a reminder and a reset mail go out while the mail server keeps another mail waiting', async () => {
  const { portal, mailbox, applicant, agent, apply } = await firmWithMail();
  const held = mailbox.holdNext();
  portal.backend.startTasks();
  const id = await apply({ customer_email: 'nurul@example.test' });
  onTestFinished(await held);

  await deskOf(agent, id).followUp('2026-06-15');
  await applicant.call('POST /password/email', { body: { email: agent.email } });
  await eventually(async () => {
    expect((await agent.all('GET /notifications'))[0].data.message).toBe('A follow-up is due');
    expect(mailbox.mails.map(({ to }) => to.text)).toEqual([agent.email]);
  });
});

test.each([applyRetention, scrubErasures])('a reset mail does not wait for $kind', async (task) => {
  const { portal, mailbox, applicant, agent } = await firmWithMail();
  const held = hold(task);
  portal.backend.startTasks();
  onTestFinished(await held);
  const arrival = mailbox.nextMail();
  await applicant.call('POST /password/email', { body: { email: agent.email } });
  expect((await arrival).to.text).toBe(agent.email);
});

test('what a killed instance was sending is taken over once its lease has run out', async () => {
  const { portal, mailbox, apply } = await firmWithMail();
  await apply({ customer_email: 'nurul@example.test' });
  portal.sql('update tasks set attempts = 1, leased_until = due_at + ?', 2 * MINUTE);
  await portal.runFor(MINUTE, MINUTE);
  expect(mailbox.mails).toEqual([]);
  await portal.runFor(MINUTE, MINUTE);
  expect(mailbox.mails).toHaveLength(1);
});

test("a recurring task that fails is shown without its error's words, and tried again within its period", async () => {
  const { portal, master } = await firmWithMail();
  const spy = vi.spyOn(scrubErasures, 'run').mockRejectedValueOnce(new Error('Quotes Nurul'));
  onTestFinished(() => spy.mockRestore());
  const failures = async () => (await master.call('GET /background')).data.failures;
  await portal.backend.runDueTasks();
  expect(await failures()).toMatchObject([{ kind: 'scrub', reason: 'Something went wrong.', is_given_up: false }]);
  expect(JSON.stringify(portal.logs.splice(0))).not.toContain('Nurul');
  await portal.runFor(MINUTE, MINUTE);
  expect(await failures()).toEqual([]);
});
