import { expect, test } from 'vitest';
import { s3Refusal, startScriptedBucket } from '@/lib/backend/platform/files/testing/scripted-bucket';
import { startMailServer } from '@/lib/backend/testing/mail-server';
import { readSettings } from '../settings/settings';
import { checkBucket } from './check-bucket';
import { sendTestMail } from './check-mail';
import { checkSettings } from './check-settings';
import { createFindings } from './findings';

async function printedBy(check) {
  const lines = [];
  await check(createFindings((line) => lines.push(line)));
  return lines.join('\n');
}

const withMail = (SMTP_URL) => readSettings({ SMTP_URL, MAIL_FROM: 'portal@teguh.test' });

test.each([
  ['smtp://portal:secret@mail.example.test:25', true],
  ['smtp://portal:secret@mail.example.test:587?requireTLS=false', true],
  ['smtp://portal:secret@mail.example.test?ignoreTLS=true', true],
  ['smtp://portal:secret@mail.example.test:25?requireTLS=true', false],
  ['smtp://portal:secret@mail.example.test:587', false],
  ['smtp://portal:secret@mail.example.test', false],
  ['smtps://portal:secret@mail.example.test:465', false],
  ['smtp://mail.example.test:25', false],
])('the password of %s is said to be at risk: %s', async (url, isAtRisk) => {
  const printed = await printedBy((findings) => checkSettings(withMail(url), findings));
  expect(printed.includes('note  SMTP_URL: does not require TLS')).toBe(isAtRisk);
  expect(printed).not.toContain('secret');
});

test('a test mail arrives, or the doctor says why not', async () => {
  const mailbox = await startMailServer();
  const send = (url) => printedBy((findings) => sendTestMail(withMail(url), 'admin@teguh.test', findings));
  expect(await send(mailbox.url)).toMatch(/^ok +Test mail/);
  expect(await send(mailbox.url.replace('p%40ss', 'wrong'))).toBe(
    'FAIL  Test mail: The mail server answered: 535 Wrong login',
  );
  expect(await send(undefined)).toMatch(/^FAIL .+ SMTP_URL is not set$/);
  expect(mailbox.mails).toMatchObject([{ to: { text: 'admin@teguh.test' }, from: { text: 'portal@teguh.test' } }]);
});

test('a bucket in another region fails until that is mended', async () => {
  const { s3 } = await startScriptedBucket(s3Refusal(400, 'AuthorizationHeaderMalformed', { Region: 'eu-west-1' }));
  const check = (region) => printedBy((findings) => checkBucket({ ...s3, region }, findings));
  expect(await check('us-east-1')).toMatch(/^FAIL +Bucket: .+ Set S3_REGION to eu-west-1/);
  expect(await check('eu-west-1')).toMatch(/^ok +Bucket/);
});
