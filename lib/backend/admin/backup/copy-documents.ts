import { appendFile, open } from 'node:fs/promises';
import type { Selectable } from 'kysely';
import { readEncrypted } from '../../cases/documents/contents';
import type { Tables } from '../../platform/database/database';
import { randomKey, UNDECRYPTABLE } from '../../platform/encryption/cipher';
import { openVault } from '../../platform/encryption/vault';
import { errorCode } from '../../platform/failures';
import type { FileStore } from '../../platform/files/file-store';
import { digest } from '../../platform/secrets';
import type { Add } from './archive';
import { entryNames } from './format';

const READS_AT_ONCE = 4;

export type FileRow = Selectable<Tables['files']>;

type Listed = [id: string, sha256: string, isAttached: boolean, key: string | null];

/** The documents are first only listed, in the file at `path`, so that the snapshot can end before the long part. */
export function documentListIn(path: string) {
  // It holds the documents' keys, and a kill would leave it lying beside the backups.
  const vault = openVault({ id: 'list', bytes: randomKey() });
  const list = {
    count: 0,
    async add(rows: FileRow[]) {
      const kept = rows
        .filter((row) => row.removed_at === null)
        .map((row): Listed => [row.id, row.sha256, (row.case_id ?? row.draft_id) !== null, row.content_key]);
      list.count += kept.length;
      await appendFile(path, `${vault.wrap(JSON.stringify(kept))}\n`);
    },
    async *groups() {
      const handle = await open(path);
      try {
        for await (const line of handle.readLines()) {
          const waiting: Listed[] = JSON.parse(vault.unwrap(line));
          while (waiting.length > 0) yield waiting.splice(0, READS_AT_ONCE);
        }
      } finally {
        await handle.close();
      }
    },
  };
  return list;
}

export type DocumentList = ReturnType<typeof documentListIn>;

function contentOf(files: FileStore, [id, , , key]: Listed): Promise<Buffer | undefined> {
  return (key ? readEncrypted(files, id, key) : files.read(id)).catch((error) =>
    ['ENOENT', UNDECRYPTABLE].includes(errorCode(error) ?? '') ? undefined : Promise.reject(error),
  );
}

/** Resolves to the ids of those that are missing or damaged. What is left of a plain one is still copied. */
export async function copyDocuments(files: FileStore, list: DocumentList, add: Add, advance: (done: number) => void) {
  const lost: string[] = [];
  let done = 0;
  for await (const group of list.groups()) {
    const contents = await Promise.all(group.map((listed) => contentOf(files, listed)));
    for (const [index, [id, sha256, isAttached]] of group.entries()) {
      const content = contents[index];
      if (content) await add({ name: entryNames.document(id), content });
      // An upload that is under way, or that failed, has a row and no bytes.
      if (content ? digest(content) !== sha256 : isAttached) lost.push(id);
      advance(++done);
    }
  }
  return lost;
}
