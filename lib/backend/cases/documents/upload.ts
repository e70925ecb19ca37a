import { ApiError } from '@/lib/contract/errors';
import { type Upload, withUploadedFile } from '@/lib/contract/upload/read-upload';
import { KEPT_IN_MEMORY_BYTES } from '@/lib/contract/upload/spool';
import { loginRequired } from '../../firm/credentials/logins';
import { leadFor } from '../../firm/team/referral-codes';
import type { Context, Operation, Services } from '../../platform/context';
import { HOUR } from '../../platform/durations';
import { inspectFile } from '../../platform/files/inspect';
import { consuming } from '../../platform/pool/buffers';
import { inTurn } from '../../platform/pool/turns';
import { clientAddress, requireAllowance, spend } from '../../platform/rate-limits';
import { commit, stopIfRepeated } from '../../platform/repeats/keys';
import type { Saved } from '../../platform/repeats/replay';
import { addDocument } from './contents';
import { type FileRow, newFileId, presentFile, visitorHash } from './stored-files';

type Uploader = Partial<Pick<FileRow, 'visitor_hash' | 'uploader_id'>>;

const uploads = { name: 'uploads', most: 600, per: HOUR, of: '600 uploads an hour' };
const uploadedBytes = { name: 'uploadedBytes', most: 1024 ** 3, per: HOUR, of: '1 GB of uploads an hour' };

async function store(context: Context, upload: Upload, uploader: Uploader) {
  const { caller, now } = context;
  const { size, sha256 } = upload;
  // Without a signal: a file that has arrived is kept, even if its sender closes the page.
  const asker = { isApplicant: !caller };
  const file = { id: newFileId(), ...(await inspectFile(upload, asker)), ...uploader, size, sha256, created_at: now() };
  const put = async () => consuming(await upload.read(), (content) => addDocument(context, file, content));
  await (size > KEPT_IN_MEMORY_BYTES ? inTurn('upload', asker, put) : put());
  return file;
}

/** Checks and stores the request's file, which is not yet attached to anything. */
export async function receiveFile(context: Context, uploader: Uploader) {
  const { request, caller } = context;
  const address = clientAddress(request);
  if (!caller) {
    await requireAllowance(context, uploadedBytes, address);
    await requireAllowance(context, uploads, address);
  }

  return withUploadedFile(request, async (upload) => {
    await stopIfRepeated(context, upload.sha256);
    // Counted before the file is looked at, because refusing one is work too.
    if (!caller) {
      await context.transact([], async (tx) => {
        await spend(context, tx, uploads, address);
        await spend(context, tx, uploadedBytes, address, upload.size);
      });
    }
    return store(context, upload, uploader);
  });
}

/** For a file that goes straight onto a case. If `attach` does not take it, it goes with the next clean-up. */
export async function withLooseFile<Result>({ db, now }: Services, id: string, attach: () => Promise<Result>) {
  try {
    return await attach();
  } finally {
    await db
      .updateTable('files')
      .set({ removed_at: now() })
      .where('id', '=', id)
      .where('case_id', 'is', null)
      .execute();
  }
}

export const uploadDocument: Operation<'POST /loans/upload-document'> = async (context, { query }) => {
  const { request, caller } = context;
  if (query.ref) await leadFor(context, query.ref);
  else if (!caller) throw loginRequired();
  const uploader = query.ref ? { visitor_hash: visitorHash(request) } : { uploader_id: caller?.id };
  const file = await receiveFile(context, uploader);
  // Only now are its bytes stored too.
  if (context.attempt) await commit(context, [], async () => ({ file: file.id }));
  return presentFile(file);
};

export async function presentUploaded({ db }: Context, { receipt }: Saved) {
  const file = await db.selectFrom('files').selectAll().where('id', '=', String(receipt.file)).executeTakeFirst();
  if (!file || file.removed_at !== null) throw new ApiError('not_found', 'This file has since been removed');
  return presentFile(file);
}
