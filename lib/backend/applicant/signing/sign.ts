import { ApiError, invalidFields } from '@/lib/contract/errors';
import type { Input } from '@/lib/contract/read-request';
import { isDrawnSignature, isTypedSignature } from '@/lib/domain/applicant/signature';
import type { Language } from '@/lib/domain/language';
import { isOpen } from '@/lib/domain/pipeline';
import { statuses } from '@/lib/domain/statuses';
import { asApplicant } from '../../cases/core/change/actor';
import type { CaseChange } from '../../cases/core/change/case-change';
import { changeCase } from '../../cases/core/change/change-case';
import { agreementWasSigned, selectEvents } from '../../cases/core/log';
import { changeDocuments } from '../../cases/documents/attach';
import { addDocument } from '../../cases/documents/contents';
import { filesOfCase, newFileId } from '../../cases/documents/stored-files';
import { withLooseFile } from '../../cases/documents/upload';
import { storeTerms, termsDetails } from '../../cases/fees/terms';
import { readSettings } from '../../firm/business/settings';
import { addressOf } from '../../firm/trail/append';
import type { Operation, Services } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { printPaper } from '../../platform/pdf/papers/print';
import { digest } from '../../platform/secrets';
import { userAgentOf } from '../../platform/user-agent';
import { caseBehindIc } from '../tracking/passes';
import { progressOfCase } from '../tracking/progress';
import { signingEvents } from './events';
import { readingOf } from './reading';
import { sealOf } from './seal';
import { type Signature, signedPaper } from './signed-paper';
import { agreementIn, agreementsOf, setState } from './tables';

type Call = Input<'POST /tracking/{token}/agreements/{id}/signature'>;

function markOf({ strokes, typed_name }: Call['body']): Signature['mark'] {
  if (strokes && isDrawnSignature(strokes)) return strokes;
  if (typed_name && isTypedSignature(typed_name)) return typed_name;
  const field = typed_name === undefined ? 'strokes' : 'typed_name';
  throw invalidFields({ [field]: 'Please draw your signature, or type your full name' }, 'signature_empty');
}

async function openToSign(db: Db, call: Call, now: number) {
  const stored = await caseBehindIc(db, call, now);
  const agreement = (await agreementsOf(db, stored.id)).find(({ id }) => id === call.params.id);
  if (!agreement) throw new ApiError('not_found', 'There is no such agreement');
  if (agreement.signed_at)
    throw new ApiError('conflict', 'This agreement has already been signed', { problem: 'already_signed' });
  const reading = await readingOf(db, stored, agreement, call.body.language);
  if (agreement.state !== 'sent' || !isOpen(stored.status) || reading.fingerprint !== call.body.fingerprint) {
    throw new ApiError('conflict', 'This agreement has been changed or withdrawn, and was not signed', {
      problem: 'agreement_changed',
    });
  }
  return { stored, agreement, reading };
}

export const agreementFileName = (caseId: number, agreementId: number) => `agreement_${caseId}_${agreementId}.pdf`;

/** Seals the PDF and stores it, not yet on its case. Gives the file's id. */
export async function storeSealed(services: Services, signature: Signature): Promise<string> {
  const seal = await sealOf(services);
  const pdf = await printPaper(services, { isApplicant: true }, await signedPaper(services, signature, seal), seal);
  const id = newFileId();
  const name = agreementFileName(signature.stored.id, signature.agreement.id);
  const facts = { kind: 'pdf', media_type: 'application/pdf', is_locked: 0, is_sealed: 1 } as const;
  const row = { id, name, ...facts, size: pdf.byteLength, sha256: digest(pdf), created_at: signature.signedAt };
  await addDocument(services, row, pdf);
  return id;
}

/** A case that waits for documents may have been at Agreement Signed, or with a bank, before. */
async function isBeforeSigning({ tx, before }: CaseChange): Promise<boolean> {
  const { milestone } = statuses[before.status];
  if (milestone !== 'applied' && milestone !== 'with_hq') return false;
  if ((await progressOfCase(tx, before)).stage === 'bank') return false;
  const waitsForSignature = statuses[before.status].next.includes('agreement_signed');
  return waitsForSignature || !agreementWasSigned(await selectEvents(tx, before.id).execute());
}

async function fileSignature(change: CaseChange, { agreement, signedAt, witnessId }: Signature, file_id: string) {
  const { tx, before } = change;
  const earlier = await agreementIn(tx, before.id, 'signed');
  if (earlier) await setState(tx, earlier, 'replaced');
  await tx
    .updateTable('agreements')
    .set({
      state: 'signed',
      signed_at: signedAt,
      tax_bp: (await readSettings(tx)).tax_bp,
      witness_id: witnessId,
      file_id,
    })
    .where('id', '=', agreement.id)
    .execute();
  change.parts.add('agreements');
  const nextSortOrder = ((await filesOfCase(tx, before.id)).at(-1)?.sort_order ?? 0) + 1;
  await changeDocuments(change, { added: [{ id: file_id, type: 'agreement' }], removed: [], nextSortOrder });
  await storeTerms(change, agreement);
  if (await isBeforeSigning(change)) change.moveTo({ status: 'agreement_signed', cancelledFrom: null }, 'step');
  const details = { ...termsDetails(agreement), ...(witnessId && { witnessed: 1 }) };
  change.log(signingEvents.agreement_signature, { details });
}

/** The client is written to, and billed, in the language in which they chose to sign. */
const keepLanguage = ({ tx, before }: CaseChange, language: Language) =>
  tx.updateTable('tracking_links').set({ language }).where('case_id', '=', before.id).execute();

export const signAgreement: Operation<'POST /tracking/{token}/agreements/{id}/signature'> = async (context, call) => {
  const { db, now, request, caller } = context;
  const signature: Signature = {
    ...(await openToSign(db, call, now())),
    mark: markOf(call.body),
    signedAt: now(),
    witnessId: caller?.id ?? null,
    address: addressOf(context),
    userAgent: userAgentOf(request),
  };
  const fileId = await storeSealed(context, signature);
  return withLooseFile(context, fileId, () =>
    changeCase(asApplicant(context), { id: signature.stored.id }, async (change) => {
      // Again, because another device or new terms may have come while the PDF was made.
      await openToSign(change.tx, call, now());
      await fileSignature(change, signature, fileId);
      await keepLanguage(change, call.body.language);
    }),
  );
};
