// The thread that answers run-sql.ts, which waits on `answered` meanwhile.
import { parentPort } from 'node:worker_threads';
import pg from 'pg';

for (const type of ['INT8', 'NUMERIC']) pg.types.setTypeParser(pg.types.builtins[type], Number);

async function query({ url, text, values }) {
  const client = new pg.Client(url);
  await client.connect();
  const { rows = [] } = await client.query(text, values).finally(() => client.end());
  return { rows };
}

parentPort.on('message', async ({ port, answered, ...statement }) => {
  port.postMessage(await query(statement).catch(({ message }) => ({ failure: message })));
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
});
