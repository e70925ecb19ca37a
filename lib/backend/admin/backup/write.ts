import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { sql } from 'kysely';
import { type Services, toInstant } from '../../platform/context';
import { appliedMigrations } from '../../platform/database/upgrade';
import type { AnyRow, Snapshot, WholeDatabase } from '../../platform/database/whole';
import { encrypt } from '../../platform/encryption/cipher';
import { secretColumnsOf } from '../../platform/encryption/secret-columns';
import { requireKeyInUse } from '../../platform/encryption/state';
import { type MasterKey, openVault } from '../../platform/encryption/vault';
import { noProgress, type Progress } from '../../platform/progress';
import { type Add, writeArchive } from './archive';
import { claiming } from './claim';
import { copyDocuments, type DocumentList, documentListIn, type FileRow } from './copy-documents';
import { entryNames, formats, type Manifest } from './format';
import { mapSecrets } from './rows';

export interface BackupSource extends Pick<Services, 'files' | 'features' | 'now'> {
  whole: WholeDatabase;
  sessionSecret: string;
  /** ENCRYPTION_KEY, whether or not the data is under it yet. */
  key: MasterKey | undefined;
  recipients: string[];
}

export interface BackupRun {
  file: string;
  /** Its row in the table `backups`, or 0 where there was no room for one. */
  attempt: number;
  progress?: Progress;
  signal?: AbortSignal;
}

async function copyTables(source: BackupSource, snapshot: Snapshot, add: Add, list: DocumentList, progress: Progress) {
  const { tables, rowsOf, db } = snapshot;
  const vault = openVault(await requireKeyInUse(db, source.key));
  let total = 0;
  for (const { name } of tables) {
    const { rows } = await sql<{ count: number }>`select count(*) as count from ${sql.id(name)}`.execute(db);
    total += rows[0]?.count ?? 0;
  }
  const advance = progress('Copying rows', total);
  let copied = 0;
  for (const table of tables) {
    const secret = secretColumnsOf(source.features).find((column) => column.table === table.name);
    let batch = 0;
    for await (const stored of rowsOf(table)) {
      const rows = secret ? mapSecrets(stored, secret, vault.unwrap) : stored;
      await add({ name: entryNames.rows(table.name, ++batch), content: await promisify(gzip)(JSON.stringify(rows)) });
      copied += rows.length;
      advance(copied);
      if (table.name === 'files') await list.add(rows as (AnyRow & FileRow)[]);
    }
  }
  return copied;
}

async function copyAll(source: BackupSource, run: BackupRun, append: Add, list: DocumentList) {
  const { attempt, signal, progress = noProgress } = run;
  // An age file is to open with its identity alone.
  const key = source.recipients.length > 0 ? undefined : source.key;
  async function add({ name, content }: Parameters<Add>[0]) {
    signal?.throwIfAborted();
    await append({ name, content: key ? encrypt(key.bytes, name, content) : content });
  }

  const rows = await source.whole.snapshot(async (snapshot) => {
    const manifest: Manifest = {
      format: key ? formats.underKey : formats.plain,
      key_id: key?.id,
      created_at: toInstant(source.now()),
      attempt,
      migrations: await appliedMigrations(snapshot.db),
      tables: snapshot.tables,
    };
    await append({ name: entryNames.manifest, content: Buffer.from(JSON.stringify(manifest, null, 2)) });
    await add({ name: entryNames.secret, content: Buffer.from(source.sessionSecret) });
    return copyTables(source, snapshot, add, list, progress);
  });
  const lost = await copyDocuments(source.files, list, add, progress('Copying documents', list.count));
  return { rows, documents: list.count, lost, keyId: key?.id };
}

export type Written = Awaited<ReturnType<typeof copyAll>>;

export function writeBackup(source: BackupSource, run: BackupRun): Promise<Written> {
  return claiming(run.file, (scratch) =>
    writeArchive(run.file, (append) => copyAll(source, run, append, documentListIn(scratch)), source.recipients),
  );
}
