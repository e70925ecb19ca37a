import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pino from 'pino';
import { expect, onTestFinished } from 'vitest';
import { openBackend } from '../backend';
import { clientFor } from './client';
import { placeSqlite } from './database-copy';
import { runSql } from './run-sql';
import { freshServices, services } from './services';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/**
 * A backend on a fresh database, with a clock that the test moves. It starts at noon in Malaysia.
 * Under `npm run test:services` it has PostgreSQL and S3, unless `local` asks for SQLite and the disk.
 * With `from`, which `copyDatabase` gives, the database starts as that copy.
 */
export async function openPortal({ shared = false, local = false, from, ...options } = {}) {
  const root = await mkdtemp(join(tmpdir(), 'portal-'));
  const remote = services && !local ? await freshServices(from?.template) : undefined;
  const logs = [];
  let time = Date.parse('2026-06-15T04:00:00Z');
  const settings = {
    dataDir: join(root, 'data'),
    appUrl: 'https://portal.test',
    timeZone: 'Asia/Kuala_Lumpur',
    rateLimits: true,
    mail: {},
    fontsDir: join(import.meta.dirname, '../../../dist/fonts'),
    log: pino({}, { write: (line) => logs.push(JSON.parse(line)) }),
    now: () => new Date(time),
    ...remote?.options,
    ...options,
  };
  const documents = join(settings.dataDir, 'documents');
  if (from && !remote) await placeSqlite(from, settings.dataDir);

  const portal = {
    backend: await openBackend(settings),
    settings,
    remote,
    logs,
    client: (identity = {}) => clientFor((request) => portal.backend.fetch(request), identity),
    async logIn(email, password, identity = {}) {
      const { data } = await portal.client(identity).call('POST /login', { body: { email, password } });
      return portal.loggedIn({ ...identity, token: data.token });
    },
    async loggedIn(identity) {
      const user = portal.client(identity);
      return Object.assign(user, (await user.call('GET /me')).data);
    },
    wait(milliseconds) {
      time += milliseconds;
    },
    /** Lets so much time pass with the background work running. */
    async runFor(milliseconds, step = HOUR) {
      for (let passed = 0; passed < milliseconds; passed += step) {
        await portal.backend.runDueTasks();
        portal.wait(step);
      }
      await portal.backend.runDueTasks();
    },
    setTime(instant) {
      time = Date.parse(instant);
    },
    /** For what no call shows or makes, such as what is stored of a token, or an imported case. */
    sql: (statement, ...values) => runSql(settings, statement, values),
    /** The names in the store. That of an encrypted file is its id with an ending. */
    async fileNames() {
      if (remote) return remote.fileIds();
      const entries = await readdir(documents, { recursive: true, withFileTypes: true });
      return entries.filter((entry) => entry.isFile()).map((entry) => entry.name);
    },
    fileIds: async () => (await portal.fileNames()).map((name) => name.replace(/\.enc$/, '')),
    loseFiles: () => (remote ? remote.loseFiles() : rm(documents, { recursive: true })),
    async restart() {
      await portal.backend.close();
      portal.backend = await openBackend(settings);
    },
    async close() {
      await portal.backend.close();
      await remote?.remove();
      await rm(root, { recursive: true });
      expect(logs.filter((line) => line.level >= 50)).toEqual([]);
    },
  };
  if (!shared) onTestFinished(portal.close);
  return portal;
}
