import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { MessagePort } from 'node:worker_threads';
import { importLimits, partCount } from '@/lib/domain/import';
import { type Services, today } from '../../../platform/context';
import type { Db } from '../../../platform/database/database';
import { MINUTE } from '../../../platform/durations';
import { errorCode } from '../../../platform/failures';
import { inThread } from '../../../platform/pool/threads';
import { inTurn } from '../../../platform/pool/turns';
import { queueTask } from '../../../platform/tasks/queue';
import type { Task } from '../../../platform/tasks/task';
import { withoutKnown } from '../known';
import type { StoredImport } from '../tables';
import { loadTeam } from '../team';
import { deleteSomeRows } from './clear';
import type { ReadFile, StagedBatch } from './import-file.worker';
import {
  choicesOf,
  type FileFindings,
  type Findings,
  findImport,
  importLock,
  nameImport,
  updateImport,
} from './stored';
import { addToTally, emptyTally } from './tally';

/** Far more than the largest file takes before its first rows. */
const SILENT_READER = 10 * MINUTE;

export const FILE_IS_GONE =
  'The file was deleted when a customer was erased, since it may have held their data. Please cancel, and choose it again.';

const TOO_HEAVY =
  'The file holds too much to be read here at once. Please split it, or delete columns that are not needed.';

const unreadable = (problem: string): FileFindings => ({ problem, is_csv: false, sheets: [], unknown: [] });

/** The master has changed a choice or cancelled, or another instance has taken over. */
class Overtaken extends Error {}

export async function isFileWhole(db: Db, { id, size }: StoredImport): Promise<boolean> {
  const parts = await db.selectFrom('import_parts').select('position').where('import_id', '=', id).execute();
  return parts.length === partCount(size);
}

/** A part at a time, so that no query is long. */
async function joinParts(db: Db, { id, size }: StoredImport): Promise<Buffer | undefined> {
  const bytes = Buffer.alloc(size);
  const parts = db.selectFrom('import_parts').select('content').where('import_id', '=', id);
  for (let position = 1; position <= partCount(size); position++) {
    const part = await parts.where('position', '=', position).executeTakeFirst();
    if (!part) return undefined;
    bytes.write(part.content, (position - 1) * importLimits.partBytes, 'base64');
  }
  return bytes;
}

/** One attempt to turn the file into rows that wait for the master's word. */
class Reading {
  private readonly tally = emptyTally();
  private position = 0;

  constructor(
    private readonly services: Services,
    private readonly stored: StoredImport,
  ) {}

  private whileCurrent<Result>(work: (tx: Db) => Promise<Result>): Promise<Result> {
    const { id, attempt } = this.stored;
    return this.services.transact([importLock(id)], async (tx) => {
      const latest = await findImport(tx, id);
      if (latest.state !== 'reading' || latest.attempt !== attempt) throw new Overtaken();
      return work(tx);
    });
  }

  private async deleteRows(): Promise<void> {
    while (await this.whileCurrent((tx) => deleteSomeRows(tx, this.stored.id))) await letOthersRun();
  }

  private async stage({ rows, total }: StagedBatch): Promise<void> {
    const { services, stored } = this;
    await withoutKnown(
      services,
      rows.flatMap(({ row }) => (row.outcome === 'new' ? row.entry : [])),
    );
    const values = rows.map(({ row, ic }) => {
      if (row.outcome === 'new' && row.entry.report.outcome === 'known') row.outcome = 'known';
      addToTally(this.tally, row, this.position);
      return {
        import_id: stored.id,
        position: this.position++,
        outcome: row.outcome,
        ic,
        content: JSON.stringify(row),
      };
    });
    await this.whileCurrent(async (tx) => {
      await tx.insertInto('import_rows').values(values).execute();
      await updateImport(services, tx, stored.id, { work_done: this.position, work_total: total });
    });
  }

  private async readFile(stopping: AbortSignal): Promise<FileFindings> {
    const { db, settings } = this.services;
    const bytes = await joinParts(db, this.stored);
    if (!bytes) return unreadable(FILE_IS_GONE);
    const choices = choicesOf(this.stored);
    const team = await loadTeam(db);
    const fallback = team.users.find(({ id, status }) => id === choices.agent_id && status === 'active');
    if (!fallback) return unreadable('Whoever was to lead the rows without an agent has left. Please choose another.');
    const dates = { today: today(this.services), timeZone: settings.timeZone, monthFirst: choices.month_first };

    const broken = new AbortController();
    const stop = () => broken.abort(new Overtaken());
    const onMessage = (batch: StagedBatch, port: MessagePort) =>
      this.stage(batch).then(
        () => port.postMessage(null),
        (error) => broken.abort(error),
      );
    const terms = { signal: broken.signal, milliseconds: SILENT_READER, givesBytes: true, onMessage };
    stopping.addEventListener('abort', stop);
    try {
      stopping.throwIfAborted();
      return await inThread<ReadFile>('import-file', { bytes, choices, team, fallback, dates }, terms);
    } catch (error) {
      if (errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY') return unreadable(TOO_HEAVY);
      throw broken.signal.reason ?? error;
    } finally {
      stopping.removeEventListener('abort', stop);
    }
  }

  async run(stopping: AbortSignal): Promise<void> {
    const { services, stored } = this;
    await this.deleteRows();
    let found = await inTurn('workbook', { signal: stopping }, () => this.readFile(stopping));
    // An erasure meanwhile has not found the rows that were stored after it.
    if (!(await isFileWhole(services.db, stored))) found = unreadable(FILE_IS_GONE);
    const isRead = found.sheets.length > 0;
    if (!isRead) await this.deleteRows();
    const tally = isRead ? this.tally : emptyTally();
    const { cases, prospects, known, skipped } = tally.groups;
    await this.whileCurrent((tx) =>
      updateImport(services, tx, stored.id, {
        ...{ cases: cases.count, prospects: prospects.count, known: known.count, skipped: skipped.count },
        state: 'ready',
        findings: JSON.stringify({ ...found, ...tally } satisfies Findings),
      }),
    );
  }
}

export const readImport: Task = {
  kind: 'read_import',
  label: 'Reading a file to import',
  nameSubject: nameImport,
  async run(services, id, stopping) {
    const stored = await services.transact([importLock(id)], (tx) =>
      tx
        .updateTable('imports')
        .set((eb) => ({ attempt: eb('attempt', '+', 1), work_done: 0 }))
        .where((eb) => eb.and({ id, state: 'reading' }))
        .returningAll()
        .executeTakeFirst(),
    );
    if (!stored) return;
    await new Reading(services, stored).run(stopping).catch(async (error) => {
      if (stopping.aborted) await queueTask(services, services.db, readImport, id);
      else if (!(error instanceof Overtaken)) throw error;
    });
  },
};
