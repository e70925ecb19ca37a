import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { firmWithMail } from '@/lib/backend/testing/mail-server';
import { readSettings } from '../settings/settings';
import { checkBackground } from './check-background';
import { createFindings } from './findings';

async function linesFor(DATA_DIR) {
  const lines = [];
  await checkBackground(
    readSettings({ DATA_DIR }),
    createFindings((line) => lines.push(line)),
  );
  return lines;
}

test("without a login it names the mail that waits, the server's reason and a leap of the clock", async () => {
  const { portal, mailbox, apply } = await firmWithMail();
  const { dataDir } = portal.settings;
  portal.setTime(new Date().toISOString());
  await portal.backend.runDueTasks();
  expect(await linesFor(dataDir)).toEqual(['ok    Background work: nothing is failing']);

  mailbox.refuses = { login: 535 };
  await apply({ customer_email: 'nurul@example.test' });
  await portal.backend.runDueTasks();
  portal.sql('update clock set trusted_at = 0');
  expect(await linesFor(dataDir)).toEqual([
    expect.stringMatching(/^FAIL {2}Clock: leapt from 1 Jan 1970.* run: loan-portal confirm-clock$/),
    expect.stringMatching(
      /^FAIL {2}Mail with a tracking link: 1 waiting since .* \(case #1\)\. .* 535 No login for you$/,
    ),
  ]);

  const unused = join(dataDir, 'unused');
  expect(await linesFor(unused)).toEqual([
    'note  Background work: not checked until this version has started on the data',
  ]);
  expect(existsSync(unused)).toBe(false);
});
