import { copyFileSync, rmSync } from 'node:fs';
import { startPostgres } from '../../scripts/services/postgres.mjs';
import { expect } from '../support/fixtures';
import { test } from './daemons';

test("a PostgreSQL with its provider's own CA is reached, and each way to get that wrong names its cure", async ({
  daemon,
  remote,
  ownPortal,
  request,
}) => {
  const { url, authority } = await daemon(startPostgres, { tls: true });
  const stranger = await daemon(startPostgres, { tls: true });
  const byAddress = `${url}/postgres`;
  const byName = byAddress.replace('127.0.0.1', 'localhost');
  const verified = (address, file) => `${address}?sslmode=verify-full&sslrootcert=${file}`;
  const startOn = (DATABASE_URL) => ownPortal(['start'], { ...remote, DATABASE_URL });

  const mistakes = [
    [byName, /no encryption.*add sslmode=verify-full/],
    [`${byName}?sslmode=verify-full`, /CA that is not trusted.*sslrootcert=/],
    [`${byName}?sslmode=require`, /CA that is not trusted.*sslrootcert=/],
    [verified(byName, stranger.authority), /CA that is not trusted.*sslrootcert=/],
    [verified(byName, '/nowhere/ca.crt'), /\/nowhere\/ca.crt.*full path/],
    [verified(byName, 'system'), /Leave out sslrootcert=system/],
    [verified(byAddress, authority), /another host.*sslmode=verify-ca&uselibpqcompat=true/],
    [`${remote.DATABASE_URL}?sslmode=verify-full`, /does not support SSL.*Turn TLS on/],
  ];
  for (const [address, advice] of mistakes) {
    const { message } = await startOn(address).catch((error) => error);
    expect.soft(message).toMatch(advice);
    expect(message).toContain('The database at DATABASE_URL cannot be used');
    expect(message).not.toContain(new URL(address).password);
  }

  const withoutName = (file) => `${byAddress}?sslmode=verify-ca&uselibpqcompat=true&sslrootcert=${file}`;
  await expect(startOn(withoutName(stranger.authority))).rejects.toThrow('CA that is not trusted');
  await startOn(withoutName(authority));

  await test.step('a portal that runs opens more connections without the file', async () => {
    const copy = `${authority}.copy`;
    copyFileSync(authority, copy);
    const portal = await startOn(verified(byName, copy));
    rmSync(copy);
    const statuses = Array.from({ length: 30 }, async () => (await request.get(`${portal.url}/api/health`)).status());
    expect(await Promise.all(statuses)).toEqual(Array(30).fill(200));
  });
});
