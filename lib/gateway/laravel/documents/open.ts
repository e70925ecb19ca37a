import { fileTypeFromBuffer } from 'file-type';
import { ApiError, invalidFields } from '@/lib/contract/errors';
import { judgeSignature } from '@/lib/domain/file-formats';
import { nameThatOpens } from '@/lib/domain/file-names';
import { BackendFault } from '../../remote/faults';
import { readWhole } from '../../remote/http';
import { filesOf, readCase } from '../cases/stored-case';
import { insteadOf } from '../client';
import type { Context, Operation } from '../context';
import { fetchFile, isWebPage } from './fetch-file';
import { caseFileId, caseIdIn, fileNameIn, unsealUpload } from './links';
import { ownerMarks } from './upload';

const MAX_FILE_BYTES = 32 * 1024 * 1024;

const IMAGES = ['image/jpeg', 'image/png', 'image/webp', 'image/gif'];

async function backendUrlFor(context: Context, id: string): Promise<string | undefined> {
  const { options, memories, token } = context;
  const caseId = caseIdIn(id);
  if (caseId === undefined) {
    const upload = unsealUpload(options.secret, id);
    return upload && Object.values(ownerMarks(context)).includes(upload.owner) ? upload.url : undefined;
  }
  if (!token) return undefined;
  const urls = await memories.caseFiles
    .recall(`${caseId} ${token}`, () => readCase(context, caseId).then(filesOf))
    .catch(insteadOf<string[]>(['forbidden', 'not_found'], []));
  return urls.find((url) => caseFileId(options.secret, caseId, url) === id);
}

/** The backend may hold any file under any name, so one that no upload could be stays as it is. */
async function identify(name: string, content: Uint8Array) {
  const detected = await fileTypeFromBuffer(content).catch(() => undefined);
  const judged = judgeSignature(detected?.ext, content);
  const mime = detected?.mime ?? '';
  if (!judged.ok || judged.value === 'zip' || judged.value === 'cfb') return { name, mime };
  return { name: nameThatOpens(name, judged.value), mime: judged.value === 'pdf' ? 'application/pdf' : mime };
}

/** Goes by the content, whatever the backend calls it: only a photo or a PDF is ever shown on the portal's origin. */
export const openDocument: Operation<'GET /documents/{id}'> = async (context, { params, query }) => {
  const url = await backendUrlFor(context, params.id);
  // A file server's 401 says nothing about the login, so it must not end it.
  const answer = url && (await fetchFile(context, url).catch(insteadOf(['unauthenticated'], undefined)));
  if (!url || !answer) throw new ApiError('not_found', 'File not found');

  const { fileResponse, resizeImage } = context.options.files;
  const content = await readWhole(answer, MAX_FILE_BYTES);
  const { name, mime } = await identify(fileNameIn(url), content);
  if (!mime && isWebPage(answer)) throw new BackendFault('bad_backend', 'answers with a web page, not with the file');

  const isImage = IMAGES.includes(mime);
  if (!query.size) {
    const safe = isImage || mime === 'application/pdf';
    return fileResponse(content, {
      name,
      mediaType: safe ? mime : 'application/octet-stream',
      inline: safe && !query.download,
    });
  }
  const asker = { signal: context.request.signal, isApplicant: !context.token };
  const resized = isImage && (await resizeImage(async () => content, query.size, asker).catch(() => undefined));
  if (!resized) throw invalidFields({ size: 'Only an image comes in other sizes' });
  return fileResponse(resized, {
    name: name.replace(/\.\w+$/, '.jpg'),
    mediaType: 'image/jpeg',
    inline: !query.download,
  });
};
