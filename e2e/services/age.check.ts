import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { REFERRAL, setUpBusiness } from '../support/business';
import { createCase } from '../support/cases';
import { expect } from '../support/fixtures';
import { dataOf } from '../support/team';
import { test } from './fixtures';

const anyKey = () => randomBytes(32).toString('hex');

test('the age program opens a backup, and its identity file restores it on other services', async ({
  ownPortal,
  remote,
}) => {
  const portal = await ownPortal(['start'], { ENCRYPTION_KEY: anyKey() });
  const cwd = dirname(portal.dataDir);
  const shell = (script) => execFileSync('sh', ['-c', script], { cwd, stdio: 'pipe' });
  const master = await setUpBusiness(portal);
  await createCase(master, {}, REFERRAL);
  const [url] = (await dataOf(master.get('/api/loans/1'))).id_card;
  const idCard = await (await master.get(url)).body();

  portal.env.BACKUP_RECIPIENT = String(shell('age-keygen -o identity.txt && age-keygen -y identity.txt'));
  expect((await portal.command('backup', 'portal.tar.age')).output).toContain('It is an age file');
  shell('age --decrypt -i identity.txt portal.tar.age | tar -x && cat checksums/* | sha256sum --check');
  expect(readFileSync(join(cwd, url.replace('/api/', '')))).toEqual(idCard);

  // As PowerShell would have saved it.
  const identity = join(cwd, 'identity.txt');
  writeFileSync(identity, `\ufeff${readFileSync(identity, 'utf8').replaceAll('\n', '\r\n')}`, 'utf16le');
  const SESSION_SECRET = readFileSync(join(portal.dataDir, 'session-secret'), 'utf8');
  const moved = await ownPortal(['start'], { ...remote, SESSION_SECRET, ENCRYPTION_KEY: anyKey() });
  await moved.stop();
  expect(await moved.command('restore', join(cwd, 'portal.tar.age'), '--identity', identity)).toMatchObject({
    status: 0,
  });
  await moved.start();
  expect(await (await master.get(moved.url + url)).body()).toEqual(idCard);
});
