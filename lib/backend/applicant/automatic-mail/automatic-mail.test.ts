import { expect, test } from 'vitest';
import { trackedCase } from '../../testing/applicant';
import { deskOf } from '../../testing/desk';
import { photo } from '../../testing/files';
import { firmWithMail } from '../../testing/mail-server';
import { DAY, HOUR, MINUTE } from '../../testing/portal';

async function caseWithMail(changes) {
  const firm = await firmWithMail();
  const { portal, mailbox, master } = firm;
  const tracked = await trackedCase(firm, { customer_email: 'nurul@example.test', ...changes });
  /** What arrives while so much time passes. */
  async function mailsIn(time) {
    await portal.runFor(time, time % DAY === 0 ? DAY / 2 : Math.min(time, HOUR));
    // While the clock is in doubt nothing is mailed, whatever was planned.
    expect(portal.logs.filter(({ msg }) => msg.includes('clock has leapt'))).toEqual([]);
    return mailbox.mails.splice(0);
  }
  await mailsIn(MINUTE);
  const move = async (status, more) =>
    expect((await master.move(tracked.id, status, { comment: 'Moved', ...more })).status).toBe(200);
  const newsIn = async (time) => (await mailsIn(time)).map(({ text }) => /approved|paid out/.exec(text)[0]);
  return { ...firm, ...tracked, mailsIn, newsIn, move };
}

test('an unanswered request is mailed again after 2 and 5 days, with what is still owed, and then no more', async () => {
  const { master, id, url, ask, send, mailsIn } = await caseWithMail({ language: 'ms' });
  const payRequest = await ask(['pay_slip']);
  await ask(['epf'], 'Semua halaman');
  expect(await mailsIn(2 * DAY - HOUR)).toHaveLength(1);
  const [first, ...others] = await mailsIn(HOUR);
  expect([first.subject, others]).toEqual([`Peringatan: dokumen diperlukan untuk permohonan pinjaman anda #${id}`, []]);
  expect(first.text).toMatch(new RegExp(`Slip Gaji\\n• Penyata KWSP\\nSemua halaman[^]*${url}`));
  expect((await master.read(id)).comments[0].content).toBe('The applicant was mailed a reminder of the documents.');

  await send(payRequest, await photo());
  expect(await mailsIn(3 * DAY - HOUR)).toEqual([]);
  expect((await mailsIn(HOUR)).map(({ text }) => text.match(/•.*/g))).toEqual([['• Penyata KWSP']]);
  expect(await mailsIn(10 * DAY)).toEqual([]);
});

test.each([
  ['answered', async ({ send }, request) => send(request, await photo())],
  [
    'withdrawn',
    ({ agent, id }, request) => agent.call('DELETE /loans/{id}/requests/{request}', { params: { id, request } }),
  ],
  ['on a cancelled case', ({ move }) => move('customer_cancelled')],
])('a request that is %s gets no reminder', async (_, end) => {
  const office = await caseWithMail();
  const request = await office.ask(['epf']);
  await office.mailsIn(DAY);
  await end(office, request);
  expect(await office.mailsIn(6 * DAY)).toEqual([]);
});

test('a payout ends the reminders of what was asked before it, and not of what is asked after', async () => {
  const { ask, move, mailsIn } = await caseWithMail();
  await ask(['epf']);
  await move('loan_disbursed');
  await mailsIn(HOUR);
  expect(await mailsIn(5 * DAY)).toEqual([]);
  await ask(['supporting_document']);
  expect((await mailsIn(2 * DAY)).map(({ subject }) => subject.split(/[: ]/)[0])).toEqual(['Documents', 'Reminder']);
});

test('a portal that was stopped over both days sends one reminder', async () => {
  const { portal, ask, mailsIn } = await caseWithMail();
  await ask(['epf']);
  await mailsIn(MINUTE);
  portal.wait(6 * DAY);
  await portal.backend.confirmClock();
  expect(await mailsIn(DAY)).toHaveLength(1);
});

test('approval and payout are each mailed once, after the time to undo, with no name, lender or amount', async () => {
  const { master, id, url, move, mailsIn, newsIn } = await caseWithMail();
  await move('documents_submitted');
  await deskOf(master, id).submit({
    bank: 'CIMB',
    outcome: 'approved',
    offer_amount: 48_000,
    offer_answer: 'accepted',
  });
  expect(await mailsIn(15 * MINUTE)).toEqual([]);
  const [{ subject, text }, ...others] = await mailsIn(MINUTE);
  expect([subject, others]).toEqual([`News of your loan application #${id}`, []]);
  expect(text).toContain('has been approved');
  expect(text.replace(url, '')).not.toMatch(/Nurul|Siti|CIMB|48|RM/);

  for (const status of ['review_for_next_bank', 'loan_approved', 'loan_agreement_signed']) await move(status);
  expect(await newsIn(HOUR)).toEqual([]);
  await move('loan_disbursed');
  expect(await newsIn(HOUR)).toEqual(['paid out']);
  await move('fees_collected');
  expect(await newsIn(HOUR)).toEqual([]);
});

test('an approval that is undone or overtaken is not mailed, until it holds again', async () => {
  const { move, newsIn } = await caseWithMail();
  await move('loan_approved');
  await move('new', { undo: true });
  expect(await newsIn(HOUR)).toEqual([]);

  await move('loan_approved');
  await move('customer_cancelled');
  expect(await newsIn(HOUR)).toEqual([]);
  await move('loan_approved');
  expect(await newsIn(HOUR)).toEqual(['approved']);
});

test("the mail waits for a later move's time to undo too", async () => {
  const { move, newsIn } = await caseWithMail();
  await move('loan_approved');
  await newsIn(10 * MINUTE);
  await move('loan_disbursed');
  expect(await newsIn(14 * MINUTE)).toEqual([]);
  await move('loan_approved', { undo: true });
  expect(await newsIn(HOUR)).toEqual(['approved']);
});

test('a mail that waits for the mail server is dropped once it no longer holds', async () => {
  const { mailbox, move, newsIn } = await caseWithMail();
  await move('loan_approved');
  mailbox.refuses = { greeting: 421 };
  await newsIn(HOUR);
  await move('review_for_next_bank');
  mailbox.refuses = {};
  expect(await newsIn(HOUR)).toEqual([]);
});

test('each kind can be turned off, and what fell due meanwhile is not sent later', async () => {
  const { master, ask, move, mailsIn, newsIn } = await caseWithMail();
  const turn = (body) => master.call('PUT /automatic-mail', { body });
  await ask(['epf']);
  await mailsIn(MINUTE);
  await turn({ reminders: false });
  await move('loan_approved');
  expect([await newsIn(HOUR), await mailsIn(2 * DAY)]).toEqual([['approved'], []]);

  await turn({ reminders: true, news: false });
  expect([await mailsIn(DAY), (await mailsIn(2 * DAY)).length]).toEqual([[], 1]);
  await move('loan_disbursed');
  expect(await mailsIn(HOUR)).toEqual([]);
  await turn({ news: true });
  expect(await mailsIn(DAY)).toEqual([]);
});

test('what a case held before anything was planned is not mailed, even when the case returns to it', async () => {
  const { portal, ask, move, mailsIn, newsIn } = await caseWithMail();
  await ask(['epf']);
  await move('loan_approved');
  portal.sql('delete from automatic_mails');
  await mailsIn(MINUTE);
  await move('loan_agreement_signed');
  await move('customer_cancelled');
  await move('loan_agreement_signed');
  await move('loan_disbursed');
  await move('loan_agreement_signed', { undo: true });
  expect(await mailsIn(6 * DAY)).toEqual([]);
  await move('loan_disbursed');
  expect(await newsIn(HOUR)).toEqual(['paid out']);
});
