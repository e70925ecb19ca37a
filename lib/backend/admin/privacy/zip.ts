import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Expression, NotNull, SqlBool } from 'kysely';
import { documentLabels } from '@/lib/domain/application/labels';
import { distinctFileNames, safeFileName } from '@/lib/domain/file-names';
import { readDocument } from '../../cases/documents/contents';
import type { CaseFile } from '../../cases/documents/stored-files';
import type { StaffContext } from '../../platform/context';
import { fileResponse } from '../../platform/file-response';
import { streamed } from '../../platform/streams';

/** A path in the zip, and its content. That is made only when its turn comes, so that little is in memory at once. */
export type Entry = [string, () => Promise<string | Buffer>];

export function documentEntries(
  context: StaffContext,
  files: Pick<CaseFile, 'id' | 'name' | 'document_type'>[],
): Entry[] {
  const paths = distinctFileNames(
    files.map((file) => `${safeFileName(documentLabels[file.document_type])}/${file.name}`),
  );
  return files.map((file, index) => [paths[index] ?? file.name, () => readDocument(context, file.id)]);
}

export const inFolder = (folder: string, entries: Entry[]) =>
  entries.map(([path, content]): Entry => [`${folder}/${path}`, content]);

export async function entriesOfDrafts(context: StaffContext, theirs: Expression<SqlBool>): Promise<Entry[]> {
  const files = await context.db
    .selectFrom('drafts')
    .innerJoin('files', 'files.draft_id', 'drafts.id')
    .select(['files.id', 'name', 'document_type'])
    .where(theirs)
    .where('case_id', 'is', null)
    .where('removed_at', 'is', null)
    .$narrowType<{ document_type: NotNull }>()
    .execute();
  return inFolder('unfinished', documentEntries(context, files));
}

export async function zipResponse(context: StaffContext, name: string, entries: Entry[]): Promise<Response> {
  async function* whenRead(content: Entry[1]) {
    yield Buffer.from(await content());
  }
  const { default: JsZip } = await import('jszip');
  const zip = new JsZip();
  for (const [path, content] of entries) zip.file(path, Readable.from(whenRead(content)));
  const body = streamed(context, (output) => pipeline(zip.generateNodeStream(), output));
  return fileResponse(body, { name, mediaType: 'application/zip' });
}
