import { ApiError, invalidFields } from '@/lib/contract/errors';
import { PAGE_COUNT_HEADER } from '@/lib/contract/transport';
import { caseRights } from '@/lib/domain/case-rights';
import type { PreviewSize } from '@/lib/domain/documents';
import type { Context, Operation } from '../../platform/context';
import { fileResponse } from '../../platform/file-response';
import { Unreadable } from '../../platform/files/unreadable';
import { standingColumns, standingOf } from '../core/access';
import { readDocument } from './contents';
import { keepPreview, keptPreview } from './previews';
import { type Rendered, render, type View } from './render';
import { type FileRow, turnsOf, visitorHash } from './stored-files';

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

async function requireFile(context: Context, id: string): Promise<FileRow> {
  const file = await context.db.selectFrom('files').selectAll().where('id', '=', id).executeTakeFirst();
  if (!file || !(await mayOpen(context, file))) throw new ApiError('not_found', 'File not found');
  return file;
}

function viewOf({ caller }: Context, file: FileRow, size: PreviewSize, asked: { page?: number; turn?: number }): View {
  // Nobody without a login can make the server draw pages.
  if (file.kind !== 'image' && !(file.kind === 'pdf' && caller)) {
    throw invalidFields({ size: `Only an image ${caller ? 'or a PDF ' : ''}comes in other sizes` });
  }
  const { page = 1, turn } = asked;
  return { size, page, degrees: turn ?? turnsOf(file)[page] ?? 0 };
}

function previewResponse({ name }: FileRow, { jpeg, pageCount }: Rendered, inline: boolean): Response {
  const response = fileResponse(jpeg, { name: name.replace(/\.(png|pdf)$/i, '.jpg'), mediaType: 'image/jpeg', inline });
  response.headers.set(PAGE_COUNT_HEADER, String(pageCount));
  return response;
}

export const openDocument: Operation<'GET /documents/{id}'> = async (context, { params, query }) => {
  const file = await requireFile(context, params.id);
  const inline = !query.download && file.kind !== 'word';
  if (!query.size) {
    return fileResponse(await readDocument(context, file.id), { name: file.name, mediaType: file.media_type, inline });
  }
  const view = viewOf(context, file, query.size, query);
  const kept = await keptPreview(context, file, view);
  const preview = kept ?? (await render(context, file, view));
  // What an applicant's allowance of uploads does not count is kept small.
  if (!kept && (context.caller || view.size === 'thumb')) await keepPreview(context, file, view, preview);
  return previewResponse(file, preview, inline);
};

export const openLockedPage: Operation<'POST /documents/{id}/page'> = async (context, { params, body }) => {
  const file = await requireFile(context, params.id);
  const page = await render(context, file, viewOf(context, file, body.size, body), body.password).catch((error) => {
    const isWrong = error instanceof Unreadable && error.reason === 'locked';
    throw isWrong ? invalidFields({ password: 'This password does not open the file' }, error.reason) : error;
  });
  return previewResponse(file, page, true);
};
