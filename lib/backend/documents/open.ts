import { ApiError, invalidFields } from '@/lib/contract/errors';
import { caseRights } from '@/lib/domain/case-rights';
import { standingColumns, standingOf } from '../cases/access';
import { draftsOpenedBy } from '../drafts/find';
import type { Context, Operation } from '../platform/context';
import { fileResponse } from '../platform/file-response';
import { uprightJpeg } from './images';
import { type FileRow, visitorHash } from './stored-files';

async function mayOpen({ db, caller, request, now }: Context, file: FileRow): Promise<boolean> {
  if (file.removed_at !== null) return false;
  if (file.case_id === null) {
    if (file.uploader_id !== null) return file.uploader_id === caller?.id;
    const device = visitorHash(request);
    if (device === null) return false;
    if (file.visitor_hash === device) return true;
    const drafts = await draftsOpenedBy(db, device, now()).select('drafts.id').execute();
    return drafts.some(({ id }) => id === file.draft_id);
  }
  if (!caller) return false;
  const owner = await db
    .selectFrom('cases')
    .select(standingColumns)
    .where('id', '=', file.case_id)
    .executeTakeFirstOrThrow();
  return caseRights(caller, standingOf(owner)) !== null;
}

export const openDocument: Operation<'GET /documents/{id}'> = async (context, { params, query }) => {
  const file = await context.db.selectFrom('files').selectAll().where('id', '=', params.id).executeTakeFirst();
  if (!file || !(await mayOpen(context, file))) throw new ApiError('not_found', 'File not found');
  if (query.size && file.kind !== 'image') throw invalidFields({ size: 'Only an image comes in other sizes' });

  const content = await context.files.read(file.id);
  const inline = !query.download && file.kind !== 'word';
  if (!query.size) return fileResponse(content, { name: file.name, mediaType: file.media_type, inline });
  const name = file.name.replace(/\.png$/i, '.jpg');
  return fileResponse(await uprightJpeg(content, query.size), { name, mediaType: 'image/jpeg', inline });
};
