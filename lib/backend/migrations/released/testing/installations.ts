import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { scratchFolder } from '../../../admin/backup/testing/archives';
import { codeAt } from '../../../firm/second-factor/testing/authenticator';
import { photo } from '../../../testing/files';
import { answers } from '../../../testing/firm';

// Each archive was written by a released version, and is never made again. docs/developing.md says what one holds.
export const archives = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.tar.gz'));

export async function unpack(archive) {
  const folder = await scratchFolder();
  execFileSync('tar', ['-xzf', join(import.meta.dirname, archive), '-C', folder]);
  return { folder, recorded: JSON.parse(await readFile(join(folder, 'recorded.json'), 'utf8')) };
}

/** An answer may have gained fields since, and must have lost none. */
export async function expectWhole(portal, { now, token, reads, documents, login }) {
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
