import { basename } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { columnLabels } from '@/lib/domain/import';
import { foldForSearch } from '@/lib/domain/text';
import { asSystem } from '../../cases/core/change/actor';
import { type Services, today } from '../../platform/context';
import { refreshStatistics } from '../../platform/database/database';
import { inBatches } from '../../platform/database/expressions';
import { noProgress, type Progress } from '../../platform/progress';
import { addBatch, locksFor } from './add-batch';
import { type CaseTable, countRows, findOddDate, findTables } from './case-tables';
import { directoryOf } from './directory';
import { withoutKnown } from './known';
import { entryOf, planRows } from './plan';
import type { ImportReport, RowReport } from './report';
import { readSheets, readWithinLimit } from './sheets/read';
import { refusal } from './sheets/sheet';
import { loadTeam, type Member, type Team } from './team';

/** On SQLite a running portal can write only between two batches. */
const PAUSE_MS = 15;

export interface ImportOptions {
  /** The email of whoever leads a case whose row names no known agent. */
  agent: string;
  /** Reads all that the browser does, and leaves an import that the master can undo. */
  full?: boolean;
  dryRun?: boolean;
  monthFirst?: boolean;
  encoding?: string;
  progress?: Progress;
}

function fallbackIn({ users }: Team, email: string): Member {
  if (users.length === 0) throw refusal('This portal is not set up yet. Start it and open its set-up link first.');
  const fallback = users.find((user) => user.email === foldForSearch(email));
  if (!fallback) throw refusal(`--agent must be the email of a user, and nobody has ${email}.`);
  if (fallback.status !== 'active') throw refusal(`--agent must be an active user, and ${email} is not.`);
  return fallback;
}

function describeTable({ sheet, headings, columns }: CaseTable) {
  const read = columns.flatMap((column, index) =>
    column ? { heading: headings[index] ?? '', as: columnLabels[column] } : [],
  );
  return { sheet, read, ignored: headings.filter((heading, index) => heading && !columns[index]) };
}

/** It is done from the start, so that even a run that is cut off can be undone. */
async function recordImport({ db, now }: Services, file: string, rows: RowReport[]): Promise<number> {
  const count = (outcome: RowReport['outcome']) => rows.filter((row) => row.outcome === outcome).length;
  const counts = { known: count('known'), skipped: count('skipped') };
  const { id } = await db
    .insertInto('imports')
    .values({ name: basename(file), size: 0, state: 'done', ...counts, updated_at: now(), created_at: now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Reads the whole file before it writes. Each batch is whole, so an import that is cut off is finished by a second run. */
export async function importCases(services: Services, file: string, options: ImportOptions): Promise<ImportReport> {
  const { db, settings, transact } = services;
  const { full = false, dryRun, monthFirst, encoding, progress = noProgress } = options;
  const team = await loadTeam(db);
  const fallback = fallbackIn(team, options.agent);
  const { tables, otherSheets } = findTables(await readSheets(await readWithinLimit(file), encoding, full), full);
  const dates = { today: today(services), timeZone: settings.timeZone, monthFirst };
  const oddDate = findOddDate(tables, dates);
  if (oddDate) {
    throw refusal(
      `${oddDate} Correct it, or ${monthFirst ? 'leave out' : 'add'} --month-first if all dates are written so.`,
    );
  }

  const rows: RowReport[] = [];
  const advanceReading = progress('Reading rows', countRows(tables));
  const rules = { ...dates, directory: directoryOf(team), fallback, takesProspects: full };
  const planned = planRows(tables, rules, (report) => advanceReading(rows.push(report)));
  const distinct = planned.filter(({ report }) => report.outcome === 'taken');

  const importId = full && !dryRun ? await recordImport(services, file, rows) : undefined;
  const advance = progress(dryRun ? 'Looking for known cases' : 'Adding cases', distinct.length);
  let done = 0;
  for (const waiting of inBatches(distinct)) {
    const batch = waiting.map(entryOf);
    if (dryRun) await withoutKnown(services, batch);
    else {
      await transact(locksFor(batch), (tx) => addBatch(asSystem(services), tx, batch, importId));
      await pause(PAUSE_MS);
    }
    done += batch.length;
    advance(done);
  }
  if (!dryRun) await refreshStatistics(services);
  return { tables: tables.map(describeTable), otherSheets, rows };
}
