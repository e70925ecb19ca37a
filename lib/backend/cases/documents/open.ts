import { ApiError, invalidFields } from '@/lib/contract/errors';
import { caseRights } from '@/lib/domain/case-rights';
import type { Context, Operation } from '../../platform/context';
import { fileResponse } from '../../platform/file-response';
import { resizeImage } from '../../platform/files/images';
import { askerOf } from '../../platform/pool/turns';
import { standingColumns, standingOf } from '../core/access';
import { type FileRow, visitorHash } from './stored-files';

declare module '../../platform/context' {
  interface Feature {
    /** Whether it lets this device open an applicant's file that no case holds, although another uploaded it. */
    opensFile?(services: Services, device: string, file: FileRow): Promise<boolean>;
  }
}

async function mayOpen(context: Context, file: FileRow): Promise<boolean> {
  const { db, caller, request } = context;
  if (file.removed_at !== null) return false;
  if (file.case_id === null) {
    if (file.uploader_id !== null) return file.uploader_id === caller?.id;
    const device = visitorHash(request);
    if (device === null) return false;
    if (file.visitor_hash === device) return true;
    for (const feature of context.features) if (await feature.opensFile?.(context, device, file)) return true;
    return false;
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

  const read = () => context.files.read(file.id);

  const inline = !query.download && file.kind !== 'word';
  if (!query.size) return fileResponse(await read(), { name: file.name, mediaType: file.media_type, inline });
  const name = file.name.replace(/\.png$/i, '.jpg');
  const resized = await resizeImage(read, query.size, askerOf(context));
  return fileResponse(resized, { name, mediaType: 'image/jpeg', inline });
};
