import { expect, onTestFinished } from 'vitest';
import { fileResponse } from '@/lib/backend/platform/file-response';
import { resizeImage } from '@/lib/backend/platform/files/images';
import { inspectFile } from '@/lib/backend/platform/files/inspect';
import { clientFor } from '@/lib/backend/testing/client';
import { connect } from '../../remote/connect';
import { startLaravel } from './laravel-server';
import { oldCase, PASSWORD } from './records';

/** For a test of a backend that never answers. No other test depends on how long anything takes. */
export const never = () => new Promise(() => {});

/** The gateway's transport to `url`. Its clients hold every answer against the contract. */
export function connectTo(url, options = {}) {
  const faults = [];
  const connection = connect({
    url,
    fileOrigins: [],
    publicUploadPath: '/public/upload',
    roleIds: {},
    timeZone: 'Asia/Kuala_Lumpur',
    business: {},
    secret: 'a secret of at least thirty-two characters',
    files: { inspectFile, resizeImage, fileResponse },
    report: (fault) => faults.push(fault),
    patience: { call: 60_000, stall: 60_000 },
    ...options,
  });
  const client = (identity = {}) => clientFor(connection.fetch, identity);

  async function logIn(who, password = PASSWORD) {
    const email = who.includes('@') ? who : `${who}@demo.test`;
    return client({ token: (await client().call('POST /login', { body: { email, password } })).data.token });
  }
  return { ...connection, faults, client, logIn };
}

/** A Laravel stand-in with one old case, and the adapter in front of it. A request outside its calls fails the test. */
export async function openAdapter({ dialect, ...options } = {}) {
  const laravel = await startLaravel(dialect);
  laravel.loans.push(oldCase(1));
  onTestFinished(async () => {
    await laravel.stop();
    expect(laravel.offences).toEqual([]);
  });
  const gateway = connectTo(laravel.url, options);
  return { ...gateway, laravel, master: await gateway.logIn('master'), applicant: gateway.client({ visitor: 'one' }) };
}
