import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import JsZip from 'jszip';
import { ApiError } from '@/lib/contract/errors';
import { documentLabels } from '@/lib/domain/application/labels';
import { distinctFileNames } from '@/lib/domain/file-names';
import type { Operation } from '../../platform/context';
import { fileResponse } from '../../platform/file-response';
import { streamed } from '../../platform/streams';
import { openCase } from '../core/access';
import { readDocument } from './contents';
import { filesOfCase } from './stored-files';

export const downloadZip: Operation<'GET /loans/{id}/download-document'> = async (context, { params, query }) => {
  const { db, caller } = context;
  await openCase(db, caller, params.id);
  const ofType = (await filesOfCase(db, params.id)).filter((file) => file.document_type === query.type);
  const chosen = ofType.filter((file) => query.turned_down !== false || file.turned_down_at === null);
  const label = documentLabels[query.type];
  if (ofType.length === 0) throw new ApiError('not_found', `This case has no files under ${label}`);
  if (chosen.length === 0) throw new ApiError('not_found', `Every file under ${label} was turned down`);

  // Read only when its turn comes, so that twenty large files are never in memory together.
  async function* contentOf(id: string) {
    yield await readDocument(context, id);
  }
  const zip = new JsZip();
  const names = distinctFileNames(chosen.map((file) => file.name));
  for (const [index, file] of chosen.entries()) {
    zip.file(names[index] ?? file.name, Readable.from(contentOf(file.id)), { date: new Date(file.created_at) });
  }
  const body = streamed(context, (output) => pipeline(zip.generateNodeStream(), output));
  return fileResponse(body, { name: `loan_case_${params.id}_${query.type}.zip`, mediaType: 'application/zip' });
};
