import { randomBytes } from 'node:crypto';
import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { root } from '../scripts/run.mjs';
import { startPostgres } from '../scripts/services/postgres.mjs';
import { type Login, logInToDemo } from './client';
import { compareSizes } from './growth';
import { DEMO_PASSWORD } from './portal';
import { serve } from './process';

const REQUESTS_PER_ROUND = 20;

async function ask(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

async function startDemo(serverUrl: string, folder: string, cases: number) {
  const name = `demo_${cases}`;
  await ask(`${serverUrl}/postgres`, `create database ${name}`);
  const DATABASE_URL = `${serverUrl}/${name}`;
  const SESSION_SECRET = randomBytes(32).toString('hex');
  const settings = { DATABASE_URL, SESSION_SECRET, DATA_DIR: join(folder, name), DEMO_PASSWORD, RATE_LIMITS: 'off' };
  const { url, stop } = await serve([join(root, 'dist/cli.js'), 'demo', '--cases', String(cases)], folder, settings);
  // Autovacuum would otherwise do this in the middle of the rounds.
  await ask(DATABASE_URL, 'vacuum analyze');
  return { cases, logIn: (who: Login) => logInToDemo(url, who, DEMO_PASSWORD), stop };
}

/** The reads of "scale" on a server of its own, at a tenth of the cases and at all of them. */
export async function measurePostgres(cases: number): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'portal-bench-'));
  const running: { stop(): Promise<void> }[] = [];
  try {
    // PostgreSQL may run as another user, who has to get to its own folder.
    await chmod(folder, 0o711);
    const server = await startPostgres(join(folder, 'postgres'), { isDurable: true });
    running.push(server);
    const small = await startDemo(server.url, folder, Math.round(cases / 10));
    running.push(small);
    const large = await startDemo(server.url, folder, cases);
    running.push(large);
    const [{ server_version }] = await ask(`${server.url}/postgres`, 'show server_version');
    await compareSizes(`PostgreSQL ${server_version.split(' ')[0]}`, small, large, REQUESTS_PER_ROUND);
  } finally {
    for (const started of running.reverse()) await started.stop();
    await rm(folder, { recursive: true, maxRetries: 5 });
  }
}
