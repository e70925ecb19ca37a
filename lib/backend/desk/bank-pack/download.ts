import { ApiError, invalidFields } from '@/lib/contract/errors';
import type { Input } from '@/lib/contract/read-request';
import { bankPackName, fitsInPack, packTooLarge } from '@/lib/domain/bank-pack';
import { documentTypes } from '@/lib/domain/documents';
import { openCase } from '../../cases/core/access';
import { readProfile } from '../../cases/documents/profile/download';
import { type CaseFile, filesOfCase } from '../../cases/documents/stored-files';
import type { Operation, StaffContext } from '../../platform/context';
import { SECOND } from '../../platform/durations';
import { fileResponse } from '../../platform/file-response';
import { uprightJpeg } from '../../platform/files/images';
import { inThread } from '../../platform/pool/threads';
import { askerOf, inTurn } from '../../platform/pool/turns';
import type { MakePack } from './bank-pack.worker';
import type { PackDocument, PackOrder, PackResult } from './order';

type Choices = Input<'POST /loans/{id}/bank-pack'>['body'];

function choose(files: CaseFile[], ids: string[] | undefined): CaseFile[] {
  if (ids?.some((id) => !files.some((file) => file.id === id))) {
    throw invalidFields({ files: 'One of the chosen documents is no longer on this case' });
  }
  const chosen = files.filter((file) => (ids ? ids.includes(file.id) : file.turned_down_at === null));
  if (!fitsInPack(chosen)) throw new ApiError('too_large', packTooLarge, { errors: { files: [packTooLarge] } });
  return documentTypes.flatMap((type) => chosen.filter((file) => file.document_type === type));
}

async function contentOf({ files }: StaffContext, { id, kind }: CaseFile): Promise<PackDocument['content']> {
  if (kind === 'word') return 'word';
  try {
    const content = await files.read(id);
    return kind === 'image' ? await uprightJpeg(content, 'screen').catch(() => 'damaged' as const) : content;
  } catch (error) {
    // An outage is no fault of the document, and fails the whole pack.
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return 'lost';
    throw error;
  }
}

/** A document that stalls the thread or exhausts its memory counts as damaged, and the pack is made again. */
async function makePack(order: PackOrder, signal: AbortSignal): Promise<PackResult> {
  let inHand: PackDocument | undefined;
  const onMessage = (step: number) => {
    inHand = order.documents[step];
  };
  try {
    return await inThread<MakePack>('bank-pack', order, { signal, milliseconds: 30 * SECOND, onMessage });
  } catch (error) {
    if (signal.aborted || !inHand || typeof inHand.content === 'string') throw error;
    inHand.content = 'damaged';
    return makePack(order, signal);
  }
}

async function download(context: StaffContext, caseId: number, { files, bank, passwords }: Choices) {
  const { db, caller, request, settings } = context;
  const { stored } = await openCase(db, caller, caseId);
  const chosen = choose(await filesOfCase(db, caseId), files);
  const profile = { ...(await readProfile(context, stored)), documents: chosen.map((file) => file.document_type) };

  const result = await inTurn('pdf', askerOf(context), async () => {
    const documents: PackDocument[] = [];
    for (const file of chosen) {
      request.signal.throwIfAborted();
      const { id, name, kind, document_type: type } = file;
      documents.push({ id, name, kind, type, content: await contentOf(context, file), password: passwords?.[id] });
    }
    return makePack({ fontsDir: settings.fontsDir, profile, documents, bank }, request.signal);
  });
  if ('pdf' in result) return fileResponse(result.pdf, { name: bankPackName(caseId), mediaType: 'application/pdf' });

  const refused = chosen.filter(({ id }) => result.wrongPasswords.includes(id));
  throw invalidFields(
    Object.fromEntries(refused.map(({ id, name }) => [`passwords.${id}`, `This password does not open ${name}`])),
  );
}

export const downloadPack: Operation<'GET /loans/{id}/bank-pack'> = (context, { params, query }) =>
  download(context, params.id, query);

export const downloadPackWithPasswords: Operation<'POST /loans/{id}/bank-pack'> = (context, { params, body }) =>
  download(context, params.id, body);
