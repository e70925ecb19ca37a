import { join } from 'node:path';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { Sqlite } from '../platform/database/sqlite-driver';

/** A test's own time limit cannot end a wait that blocks its thread. */
const PATIENCE_MS = 120_000;

let postgresClient: Worker | undefined;

/** In a thread of its own, so that a test gets its rows at once from either engine. */
function onPostgres(url, statement, values) {
  postgresClient ??= new Worker(join(import.meta.dirname, 'postgres-client.mjs'), { execArgv: [] });
  postgresClient.unref();
  let count = 0;
  const text = statement.replaceAll('?', () => `$${++count}`);
  const answered = new Int32Array(new SharedArrayBuffer(4));
  const { port1: near, port2: far } = new MessageChannel();
  postgresClient.postMessage({ url, text, values, answered, port: far }, [far]);
  Atomics.wait(answered, 0, 0, PATIENCE_MS);
  const { rows, failure } = receiveMessageOnPort(near)?.message ?? { failure: 'PostgreSQL did not answer' };
  near.close();
  if (!rows) throw new Error(failure);
  return rows;
}

/** Runs a statement behind the backend's back, with `?` for each value. */
export function runSql({ dataDir, databaseUrl }, statement, values = []) {
  if (databaseUrl) return onPostgres(databaseUrl, statement, values);
  const database = new Sqlite(join(dataDir, 'portal.sqlite'));
  try {
    const prepared = database.prepare(statement);
    if (prepared.reader) return prepared.all(...values);
    prepared.run(...values);
    return [];
  } finally {
    database.close();
  }
}
