import { randomBytes } from 'node:crypto';
import type { NotNull, Selectable } from 'kysely';
import type { StoredFile } from '@/lib/contract/endpoints/cases/documents';
import { internalHeaders } from '@/lib/contract/transport';
import type { PageTurns } from '@/lib/domain/documents';
import type { Db, Tables } from '../../platform/database/database';
import { digest } from '../../platform/secrets';

export type FileRow = Selectable<Tables['files']>;

/** Hexadecimal, because the id is also a file name and some file systems ignore case. */
export const newFileId = () => randomBytes(20).toString('hex');

export function fileIdIn(url: string): string | undefined {
  return /^\/api\/documents\/([a-f\d]{40})$/.exec(url)?.[1];
}

export function visitorHash(request: Request): string | null {
  const visitor = request.headers.get(internalHeaders.visitor);
  return visitor ? digest(visitor) : null;
}

export const turnsOf = ({ turns }: { turns?: string | null }): PageTurns => JSON.parse(turns ?? '{}');

type Presentable = Pick<FileRow, 'id' | 'name' | 'kind' | 'size' | 'is_locked'> &
  Partial<Pick<FileRow, 'turned_down_at' | 'turns' | 'is_sealed'>>;

export function presentFile({
  id,
  name,
  kind,
  size,
  is_locked,
  turned_down_at,
  turns,
  is_sealed,
}: Presentable): StoredFile {
  const file = { url: `/api/documents/${id}`, name, kind, size, locked: is_locked === 1 };
  return {
    ...file,
    ...(is_sealed && { sealed: true }),
    ...(turned_down_at && { turned_down: true }),
    ...(turns && { turns: turnsOf({ turns }) }),
  };
}

/** In the order in which they were added. */
export function filesOfCase(db: Db, caseId: number) {
  return db
    .selectFrom('files')
    .selectAll()
    .where('case_id', '=', caseId)
    .where('document_type', 'is not', null)
    .orderBy('sort_order')
    .$narrowType<{ document_type: NotNull; sort_order: NotNull }>()
    .execute();
}

export type CaseFile = Awaited<ReturnType<typeof filesOfCase>>[number];
