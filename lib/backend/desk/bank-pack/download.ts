import { ApiError } from '@/lib/contract/errors';
import { bankPackName, fitsInPack, packedBytes, tookTooLong } from '@/lib/domain/bank-pack';
import { openCase } from '../../cases/core/access';
import { readProfile } from '../../cases/documents/profile/download';
import type { Profile } from '../../cases/documents/profile/draw';
import type { CaseFile } from '../../cases/documents/stored-files';
import { findLender } from '../../cases/lenders/names';
import type { Operation, StaffContext } from '../../platform/context';
import { fileResponse } from '../../platform/file-response';
import { Unreadable } from '../../platform/files/unreadable';
import { withPdfium } from '../../platform/pdf/with-pdfium';
import { MEGABYTE, packsInMemory } from '../../platform/pool/memory';
import { askerOf, inTurn } from '../../platform/pool/turns';
import { sentOnce } from '../../platform/streams';
import type { MakePack, PackDocument } from './bank-pack.worker';
import { choicesFor, chosenFiles, type PackRequest, refuseWrongPasswords } from './choices';
import { prepare, tooLarge, weigh } from './prepare';

const included = (documents: PackDocument[]) =>
  documents.flatMap(({ outcome }) => (typeof outcome === 'string' ? [] : [outcome]));

async function prepareAll(context: StaffContext, chosen: CaseFile[], asked: PackRequest): Promise<PackDocument[]> {
  const choicesOf = choicesFor(context, asked);
  const documents: PackDocument[] = [];
  for (const file of chosen) {
    const outcome = await prepare(context, file, await choicesOf(file));
    // It may be sound, so the bank must not be told that it is not.
    if (outcome === 'slow') throw new ApiError('timeout', tookTooLong(file.name));
    documents.push({ name: file.name, type: file.document_type, outcome });
    weigh(included(documents));
  }
  refuseWrongPasswords(
    chosen.filter((_, index) => documents[index]?.outcome === 'locked'),
    asked,
  );
  return documents;
}

function assemble(context: StaffContext, profile: Profile, documents: PackDocument[], bank?: string) {
  const order = { fontsDir: context.settings.fontsDir, profile, documents, bank };
  const bytes = Math.min(2 * weigh(included(documents)) + 56 * MEGABYTE, 128 * MEGABYTE);
  return withPdfium<MakePack>('bank-pack', order, { asker: askerOf(context), bytes }).catch((error) => {
    if (!(error instanceof Unreadable)) throw error;
    if (error.reason === 'slow') throw new ApiError('timeout', 'The pack took too long to make. Please try again.');
    throw error.reason === 'too_large' ? tooLarge() : new Error('The pages of a pack could not be joined');
  });
}

async function download(context: StaffContext, caseId: number, sent: PackRequest) {
  const { stored } = await openCase(context.db, context.caller, caseId);
  const asked = { ...sent, bank: (sent.bank && (await findLender(context.db, sent.bank))?.name) || sent.bank };
  const chosen = await chosenFiles(context, caseId, asked);
  if (!fitsInPack(chosen)) throw tooLarge();
  const profile = await readProfile(context, stored);

  const release = await packsInMemory.reserve(packedBytes(chosen), askerOf(context));
  try {
    const chunks = await inTurn('pdf', askerOf(context), async () =>
      assemble(context, profile, await prepareAll(context, chosen, asked), asked.bank),
    );
    const size = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
    return fileResponse(sentOnce(chunks, release), { name: bankPackName(caseId), mediaType: 'application/pdf', size });
  } catch (error) {
    release();
    throw error;
  }
}

export const downloadPack: Operation<'GET /loans/{id}/bank-pack'> = (context, { params, query }) =>
  download(context, params.id, query);

export const downloadPackWithPasswords: Operation<'POST /loans/{id}/bank-pack'> = (context, { params, body }) =>
  download(context, params.id, body);
