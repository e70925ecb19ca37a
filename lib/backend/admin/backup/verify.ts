import { stat } from 'node:fs/promises';
import { ApiError } from '@/lib/contract/errors';
import { migrations } from '../../migrations/list';
import { unknownAmong } from '../../platform/database/upgrade';
import type { Progress } from '../../platform/progress';
import { notABackup } from './archive';
import { documentOfEntry, entryNames, formats, type Manifest, manifestSchema, tableOfEntry } from './format';
import { type Backup, readBackup } from './read';

const MEGABYTE = 1024 * 1024;

export interface Contents {
  manifest: Manifest;
  sessionSecret: string;
  batches: number;
  documents: Set<string>;
}

function readManifest(file: string, content: Buffer | undefined): Manifest {
  const json = JSON.parse(content?.toString() ?? '{}');
  const { data: manifest } = manifestSchema.safeParse(json);
  if (json.format > formats.underKey || (manifest && unknownAmong(manifest.migrations, migrations).length > 0)) {
    throw new ApiError(
      'conflict',
      `${file} was made by a newer version of the portal. Install that one to restore it.`,
    );
  }
  if (!manifest) throw notABackup(file);
  return manifest;
}

/** Reads all of a backup against its checksums, and changes nothing. */
export async function verifyBackup(backup: Backup, progress: Progress): Promise<Contents> {
  const { file } = backup;
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new ApiError('not_found', `There is no file ${file}.`);
  const advance = progress('Verifying megabytes', Math.ceil(found.size / MEGABYTE));
  const others = new Map<string, Buffer>();
  const documents = new Set<string>();
  let batches = 0;
  for await (const { name, content } of readBackup(backup, (read) => advance(Math.ceil(read / MEGABYTE)))) {
    const id = documentOfEntry(name);
    if (id) documents.add(id);
    else if (tableOfEntry(name)) batches++;
    else others.set(name, content);
  }
  const manifest = readManifest(file, others.get(entryNames.manifest));
  return { manifest, sessionSecret: String(others.get(entryNames.secret) ?? ''), batches, documents };
}
