import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { driverToBuild } from '../bin/prepare-sqlite.mjs';

// The least that a list can be, as the yardstick for the list call: no login, no names, no count and no log.
const Sqlite = createRequire(import.meta.url)(driverToBuild ?? 'better-sqlite3');
const newest = new Sqlite(process.argv[2], { readonly: true }).prepare(`
  select id, customer_name, status, branch_id, lead_id, assignee_id, approved_sen, is_repeating, status_since,
    follow_up_on, follow_up_note, created_at
  from cases order by position desc limit 20`);

createServer((_request, response) => {
  response.setHeader('content-type', 'application/json').end(JSON.stringify({ data: newest.all() }));
}).listen(Number(process.env.PORT), '127.0.0.1');
