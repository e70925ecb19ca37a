import { appendFile, mkdir, open, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { type Selectable, sql } from 'kysely';
import { type Services, toInstant } from '../../platform/context';
import type { Tables } from '../../platform/database/database';
import { appliedMigrations } from '../../platform/database/upgrade';
import type { AnyRow, Snapshot, WholeDatabase } from '../../platform/database/whole';
import { errorCode, reasonFor } from '../../platform/failures';
import { noProgress, type Progress } from '../../platform/progress';
import { digest } from '../../platform/secrets';
import { type Add, writeArchive } from './archive';
import { HEARTBEAT } from './attempts';
import { entryNames, FORMAT, type Manifest } from './format';

const READS_AT_ONCE = 4;

export interface BackupSource extends Pick<Services, 'db' | 'files' | 'now'> {
  whole: WholeDatabase;
  sessionSecret: string;
}

export interface BackupRun {
  file: string;
  attempt: number;
  progress?: Progress;
  signal?: AbortSignal;
}

type FileRow = Selectable<Tables['files']>;
type Listed = [id: string, sha256: string, isAttached: boolean];

const listed = ({ id, sha256, case_id, draft_id }: FileRow): Listed => [id, sha256, (case_id ?? draft_id) !== null];

/** The documents are only listed, on the disk, so that the snapshot can end before the long part begins. */
async function copyTables({ tables, rowsOf, db }: Snapshot, add: Add, list: string, progress: Progress) {
  let total = 0;
  for (const { name } of tables) {
    const { rows } = await sql<{ count: number }>`select count(*) as count from ${sql.id(name)}`.execute(db);
    total += rows[0]?.count ?? 0;
  }
  const advance = progress('Copying rows', total);
  const copied = { rows: 0, documents: 0 };
  for (const table of tables) {
    let batch = 0;
    for await (const rows of rowsOf(table)) {
      await add({ name: entryNames.rows(table.name, ++batch), content: await promisify(gzip)(JSON.stringify(rows)) });
      copied.rows += rows.length;
      advance(copied.rows);
      if (table.name !== 'files') continue;
      const kept = (rows as (AnyRow & FileRow)[]).filter((row) => row.removed_at === null).map(listed);
      copied.documents += kept.length;
      await appendFile(list, `${JSON.stringify(kept)}\n`);
    }
  }
  return copied;
}

/** Resolves to the ids of those that are missing or damaged. What is left of one is still copied. */
async function copyDocuments({ files }: BackupSource, add: Add, list: string, advance: (done: number) => void) {
  const read = (id: string) =>
    files.read(id).catch((error) => (errorCode(error) === 'ENOENT' ? undefined : Promise.reject(error)));
  const lost: string[] = [];
  let done = 0;
  const handle = await open(list);
  try {
    for await (const line of handle.readLines()) {
      const waiting: Listed[] = JSON.parse(line);
      while (waiting.length > 0) {
        const group = waiting.splice(0, READS_AT_ONCE);
        const contents = await Promise.all(group.map(([id]) => read(id)));
        for (const [index, [id, sha256, isAttached]] of group.entries()) {
          const content = contents[index];
          if (content) await add({ name: entryNames.document(id), content });
          // An upload that is under way, or that failed, has a row and no bytes.
          if (content ? digest(content) !== sha256 : isAttached) lost.push(id);
          advance(++done);
        }
      }
    }
  } finally {
    await handle.close();
  }
  return lost;
}

async function copyAll(source: BackupSource, { attempt, progress = noProgress }: BackupRun, add: Add, list: string) {
  const copied = await source.whole.snapshot(async (snapshot) => {
    const migrations = await appliedMigrations(snapshot.db);
    const { tables } = snapshot;
    const manifest: Manifest = { format: FORMAT, created_at: toInstant(source.now()), attempt, migrations, tables };
    await add({ name: entryNames.manifest, content: Buffer.from(JSON.stringify(manifest, null, 2)) });
    await add({ name: entryNames.secret, content: Buffer.from(source.sessionSecret) });
    return copyTables(snapshot, add, list, progress);
  });
  return { ...copied, lost: await copyDocuments(source, add, list, progress('Copying documents', copied.documents)) };
}

/** Runs an attempt that was begun, and records how it ended. One that is called off leaves no trace. */
export async function writeBackup(source: BackupSource, run: BackupRun) {
  const { db, now } = source;
  const { file, attempt, signal } = run;
  const row = db.updateTable('backups').where('id', '=', attempt);
  const beat = () => row.set({ alive_at: now() }).execute();
  const heartbeat = setInterval(() => beat().catch(() => {}), HEARTBEAT);
  const list = `${file}.list.part`;
  try {
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    await writeFile(list, '', { mode: 0o600 });
    const outcome = await writeArchive(file, (add) =>
      copyAll(source, run, (entry) => (signal?.aborted ? Promise.reject(signal.reason) : add(entry)), list),
    ).finally(() => rm(list));
    await row.set({ state: 'done', lost_documents: outcome.lost.length }).execute();
    return outcome;
  } catch (error) {
    const record = signal?.aborted
      ? db.deleteFrom('backups').where('id', '=', attempt)
      : row.set({ state: 'failed', failure: reasonFor(error) });
    // Where the database is what failed, the next attempt finds this one dead.
    await record.execute().catch(() => {});
    throw error;
  } finally {
    clearInterval(heartbeat);
  }
}
