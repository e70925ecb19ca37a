import { readUploadedFile } from '@/lib/contract/read-request';
import { loginRequired } from '../account/logins';
import { leadFor } from '../applications/referral';
import type { Operation } from '../platform/context';
import { clientAddress, requireAllowance, spend } from '../platform/rate-limits';
import { digest } from '../platform/secrets';
import { inspectFile } from './inspect';
import { newFileId, presentFile, visitorHash } from './stored-files';

export const uploadDocument: Operation<'POST /loans/upload-document'> = async (context, { query }) => {
  const { db, files, request, caller } = context;
  const address = clientAddress(request);
  if (query.ref) await leadFor(context, query.ref);
  else if (!caller) throw loginRequired();
  if (!caller) {
    await requireAllowance(context, 'uploadedBytes', address);
    await requireAllowance(context, 'uploads', address);
  }

  const upload = await readUploadedFile(request);
  // Counted before the file is looked at, because refusing one is work too.
  if (!caller) {
    await context.transact([], async (tx) => {
      await spend(context, tx, 'uploads', address);
      await spend(context, tx, 'uploadedBytes', address, upload.size);
    });
  }
  const content = Buffer.from(await upload.arrayBuffer());
  const file = {
    id: newFileId(),
    ...(await inspectFile(upload.name, content)),
    ...(query.ref ? { visitor_hash: visitorHash(request) } : { uploader_id: caller?.id }),
    size: content.byteLength,
    sha256: digest(content),
    created_at: context.now(),
  };

  // The row comes first, so that a crash leaves no bytes of which the clean-up knows nothing.
  await db.insertInto('files').values(file).execute();
  await files.put(file.id, content);
  return presentFile(file);
};
