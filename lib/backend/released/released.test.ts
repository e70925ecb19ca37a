import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { codeAt } from '../account/testing/authenticator';
import { restoreInto, scratchFolder } from '../backup/testing/archives';
import { photo } from '../testing/files';
import { answers } from '../testing/firm';
import { openPortal } from '../testing/portal';

// Each archive was written by a released version, and is never made again. docs/data.md says what one holds.
const FOLDER = join(import.meta.dirname, 'testing');

async function unpack(archive) {
  const folder = await scratchFolder();
  execFileSync('tar', ['-xzf', join(FOLDER, archive), '-C', folder]);
  return { folder, recorded: JSON.parse(await readFile(join(folder, 'recorded.json'), 'utf8')) };
}

/** An answer may have gained fields since, and must have lost none. */
async function expectWhole(portal, { now, token, reads, documents, login }) {
  portal.setTime(now);
  const master = portal.client({ token });
  for (const [path, answer] of Object.entries(reads)) {
    expect(await (await master.send('GET', path)).json(), path).toMatchObject(answer);
  }
  for (const [url, sha256] of Object.entries(documents)) {
    expect(
      createHash('sha256')
        .update((await master.open(url)).answer.content)
        .digest('hex'),
      url,
    ).toBe(sha256);
  }

  const { email, password, secret } = login;
  await portal.client().call('POST /login', { body: { email, password, code: codeAt(secret, Date.parse(now)) } });
  const applicant = portal.client({ visitor: 'applicant' });
  const { url } = await applicant.upload(await photo(), 'SitiAminah');
  const body = { ...answers, id_card: [url], referral: 'SitiAminah', consent: true };
  const { id } = (await applicant.call('POST /loans', { body })).data;
  expect((await master.all('GET /loans', { search: answers.customer_name }))[0].id).toBe(id);
  expect((await master.overview()).total_loans).toBe(reads['/loans/overview'].data.total_loans + 1);
}

describe.each(readdirSync(FOLDER))('%s', (archive) => {
  test('its data folder opens whole, and takes new work', async () => {
    const { folder, recorded } = await unpack(archive);
    await expectWhole(await openPortal({ local: true, dataDir: join(folder, 'data') }), recorded);
  });

  test('its backup restores whole, and takes new work', async () => {
    const { folder, recorded } = await unpack(archive);
    const portal = await openPortal();
    await restoreInto(portal, { file: join(folder, 'backup.tar') });
    await expectWhole(portal, recorded);
  });
});
