import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { Sqlite } from '../platform/database/sqlite-driver';

// In a process of its own, so that a test gets its rows at once from either engine.
const POSTGRES_CLIENT = `
  const pg = require('pg');
  const { url, text, values } = JSON.parse(require('node:fs').readFileSync(0));
  for (const type of ['INT8', 'NUMERIC']) pg.types.setTypeParser(pg.types.builtins[type], Number);
  const client = new pg.Client(url);
  client.connect().then(() => client.query(text, values)).then(({ rows = [] }) => {
    console.log(JSON.stringify(rows));
    return client.end();
  });`;

function onPostgres(url, statement, values) {
  let count = 0;
  const input = JSON.stringify({ url, text: statement.replaceAll('?', () => `$${++count}`), values });
  const options = { input, cwd: import.meta.dirname, stdio: 'pipe', maxBuffer: Number.POSITIVE_INFINITY };
  return JSON.parse(execFileSync(process.execPath, ['--input-type=commonjs', '-e', POSTGRES_CLIENT], options));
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
