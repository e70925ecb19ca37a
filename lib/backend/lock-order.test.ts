import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { uploaded } from './admin/import/testing/in-browser';
import { OLD_BOOK } from './admin/import/testing/spreadsheets';
import { openFirm } from './testing/firm';
import { services } from './testing/services';

const IC_IN_THE_BOOK = '900101-14-5678';

// SQLite has one writer at a time, and so no order of locks.
test.runIf(services)('an import that waits for a case holds no totals, which a write to that case needs', async () => {
  const firm = await openFirm();
  const { portal } = firm;
  // At the status of that row, so that both count in the same totals.
  const id = await firm.caseAt('loan_disbursed', { customer_id_card_no: IC_IN_THE_BOOK });
  const book = await uploaded(firm, OLD_BOOK);
  const colleague = new pg.Client(portal.settings.databaseUrl);
  await colleague.connect();
  onTestFinished(() => colleague.end());
  await colleague.query('begin');
  await colleague.query('update cases set version = version where id = $1', [id]);

  const importing = book.confirm();
  const waiting = 'select 1 from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))';
  await expect.poll(async () => (await colleague.query(waiting)).rowCount, { timeout: 60_000 }).toBe(1);
  const totals = await colleague.query('select 1 from case_totals for update nowait').catch((error) => error);
  await colleague.query('commit');

  expect(totals).toMatchObject({ command: 'SELECT' });
  expect((await importing).added.cases).toBe(3);
  expect(portal.sql('select is_repeating from cases where id = ?', id)).toEqual([{ is_repeating: 1 }]);
});
