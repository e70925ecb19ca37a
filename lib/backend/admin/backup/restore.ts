import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { sql } from 'kysely';
import { ApiError } from '@/lib/contract/errors';
import { migrations } from '../../migrations/list';
import { migrateAsFarAs } from '../../platform/database/upgrade';
import { type Snapshot, using, type WholeDatabase } from '../../platform/database/whole';
import { errorCode } from '../../platform/failures';
import type { FileStore } from '../../platform/files/file-store';
import { noProgress, type Progress } from '../../platform/progress';
import { openCurrentStorage, openFiles, type StorageOptions, wholeDatabase } from '../../platform/storage';
import { readArchive } from './archive';
import { documentOfEntry, type Manifest, tableOfEntry } from './format';
import { type Contents, verifyBackup } from './verify';

const WRITES_AT_ONCE = 8;

interface RestoreOptions {
  file: string;
  overwrite?: boolean;
  progress?: Progress;
}

/** A portal that was started and never set up holds nothing. A table that the backup lacks may be anyone's. */
async function inspect({ db, tables }: Snapshot, manifest: Manifest) {
  const isOurs = (name: string) => manifest.tables.some((table) => table.name === name);
  let holdsData = false;
  for (const { name } of tables.filter((table) => table.name === 'business' || !isOurs(table.name))) {
    holdsData ||= (await sql`select 1 from ${sql.id(name)} limit 1`.execute(db)).rows.length > 0;
  }
  const stored: string[] = [];
  for (const table of ['files', 'previews'] as const) {
    if (!tables.some(({ name }) => name === table)) continue;
    for (const { id } of await db.selectFrom(table).select('id').execute()) stored.push(id);
  }
  return { holdsData, documents: stored };
}

async function dataInPlace(whole: WholeDatabase, manifest: Manifest) {
  if (await whole.isInUse()) {
    throw new ApiError('conflict', 'A portal is running on this data. Stop every instance, and then restore.');
  }
  return whole
    .snapshot((snapshot) => inspect(snapshot, manifest))
    .catch((error) => {
      if (/^SQLITE_(CORRUPT|NOTADB)/.test(errorCode(error) ?? '')) return { holdsData: true, documents: [] };
      throw error;
    });
}

async function putDocuments(file: string, files: FileStore, advance: (done: number) => void): Promise<void> {
  const waiting: [string, Buffer][] = [];
  let done = 0;
  async function flush() {
    done += (await Promise.all(waiting.splice(0).map(([id, content]) => files.put(id, content)))).length;
    advance(done);
  }
  for await (const { name, content } of readArchive(file)) {
    const id = documentOfEntry(name);
    if (id && waiting.push([id, content]) === WRITES_AT_ONCE) await flush();
  }
  await flush();
}

async function* batchesOf(file: string, { manifest, batches }: Contents, advance: (done: number) => void) {
  let done = 0;
  for await (const { name, content } of readArchive(file)) {
    const table = manifest.tables.find((shape) => shape.name === tableOfEntry(name));
    if (!table) continue;
    yield { table, json: (await promisify(gunzip)(content)).toString() };
    advance(++done);
    if (done === batches) return;
  }
}

/** The documents come first and the database in one step, so a restore that fails leaves the old data whole. */
export async function restore(options: StorageOptions, { file, overwrite, progress = noProgress }: RestoreOptions) {
  const contents = await verifyBackup(file, progress);
  const { manifest, documents } = contents;
  const files = await openFiles(options);
  const whole = await wholeDatabase(options);
  const old = await dataInPlace(whole, manifest);
  if (old.holdsData && !overwrite) {
    const place = options.databaseUrl ? 'The database at DATABASE_URL' : options.dataDir;
    throw new ApiError(
      'conflict',
      `${place} already holds data. Restore somewhere else, or add --overwrite to replace it.`,
    );
  }

  await putDocuments(file, files, progress('Restoring documents', documents.size));
  await whole.replace({
    tables: manifest.tables,
    createTables: (empty) => migrateAsFarAs(empty, migrations, manifest.migrations),
    batches: batchesOf(file, contents, progress('Restoring batches of rows', contents.batches)),
  });
  await using(openCurrentStorage(options, migrations), ({ db }) =>
    db.updateTable('backups').set({ state: 'done' }).where('id', '=', manifest.attempt).execute(),
  );
  // No row is left by which an erasure or the clean-up would ever find these.
  for (const id of old.documents) if (!documents.has(id)) await files.delete(id);
  return contents;
}
