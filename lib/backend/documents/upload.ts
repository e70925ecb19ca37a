import { type Upload, withUploadedFile } from '@/lib/contract/upload/read-upload';
import { KEPT_IN_MEMORY_BYTES } from '@/lib/contract/upload/spool';
import { loginRequired } from '../account/logins';
import { leadFor } from '../applications/referral';
import type { Context, Operation } from '../platform/context';
import { clientAddress, requireAllowance, spend } from '../platform/rate-limits';
import { takeTurns } from '../platform/turns';
import { inspectFile } from './inspect';
import { type FileRow, newFileId, presentFile, visitorHash } from './stored-files';

type Uploader = Partial<Pick<FileRow, 'visitor_hash' | 'uploader_id'>>;

const inTurn = takeTurns(2);

async function store({ db, files, now }: Context, { name, size, sha256, read }: Upload, uploader: Uploader) {
  const content = await read();
  const file = { id: newFileId(), ...(await inspectFile(name, content)), ...uploader, size, sha256, created_at: now() };
  // The row comes first, so that a crash leaves no bytes of which the clean-up knows nothing.
  await db.insertInto('files').values(file).execute();
  await files.put(file.id, content);
  return file;
}

/** Checks and stores the request's file, which is not yet attached to anything. */
export async function receiveFile(context: Context, uploader: Uploader) {
  const { request, caller } = context;
  const address = clientAddress(request);
  if (!caller) {
    await requireAllowance(context, 'uploadedBytes', address);
    await requireAllowance(context, 'uploads', address);
  }

  return withUploadedFile(request, async (upload) => {
    // Counted before the file is looked at, because refusing one is work too.
    if (!caller) {
      await context.transact([], async (tx) => {
        await spend(context, tx, 'uploads', address);
        await spend(context, tx, 'uploadedBytes', address, upload.size);
      });
    }
    const storing = () => store(context, upload, uploader);
    return upload.size > KEPT_IN_MEMORY_BYTES ? inTurn(storing) : storing();
  });
}

export const uploadDocument: Operation<'POST /loans/upload-document'> = async (context, { query }) => {
  const { request, caller } = context;
  if (query.ref) await leadFor(context, query.ref);
  else if (!caller) throw loginRequired();
  const uploader = query.ref ? { visitor_hash: visitorHash(request) } : { uploader_id: caller?.id };
  return presentFile(await receiveFile(context, uploader));
};
