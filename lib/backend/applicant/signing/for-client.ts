import { ApiError } from '@/lib/contract/errors';
import { businessDay } from '@/lib/domain/business-time';
import { isOpen } from '@/lib/domain/pipeline';
import type { StoredCase } from '../../cases/core/tables';
import { readDocument } from '../../cases/documents/contents';
import { findUser } from '../../firm/team/users/read';
import type { Context, Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { pdfResponse } from '../../platform/pdf/papers/print';
import { caseBehindIc } from '../tracking/passes';
import { readingOf } from './reading';
import { agreementFileName } from './sign';
import { agreementsOf, type StoredAgreement } from './tables';

async function clientsAgreements(db: Db, stored: StoredCase) {
  const all = await agreementsOf(db, stored.id);
  return {
    waiting: all.find(({ state }) => state === 'sent' && isOpen(stored.status)),
    signed: all.flatMap(({ signed_at, ...agreement }) => (signed_at === null ? [] : { ...agreement, signed_at })),
  };
}

export async function agreementPapers(db: Db, stored: StoredCase) {
  const { waiting, signed } = await clientsAgreements(db, stored);
  if (waiting) return { agreement: 'to_sign' as const };
  return signed.length > 0 ? { agreement: 'signed' as const } : {};
}

async function openForReading({ db, now }: Context, stored: StoredCase, waiting: StoredAgreement) {
  const unopened = db.updateTable('agreements').where('id', '=', waiting.id).where('opened_at', 'is', null);
  if (waiting.opened_at === null) await unopened.set({ opened_at: now() }).execute();
  const readings = {
    en: await readingOf(db, stored, waiting, 'en'),
    ms: await readingOf(db, stored, waiting, 'ms'),
    zh: await readingOf(db, stored, waiting, 'zh'),
  };
  return { id: waiting.id, readings };
}

export const showAgreements: Operation<'GET /tracking/{token}/agreements'> = async (context, call) => {
  const { db, now, caller, settings } = context;
  const stored = await caseBehindIc(db, call, now());
  const { waiting, signed } = await clientsAgreements(db, stored);
  return {
    data: {
      client_name: stored.customer_name ?? '',
      witness_name: caller ? (await findUser(db, caller.id)).name : null,
      to_sign: waiting ? await openForReading(context, stored, waiting) : null,
      signed: signed.map(({ id, state, signed_at }) => ({
        id,
        signed_on: businessDay(signed_at, settings.timeZone),
        is_replaced: state === 'replaced',
      })),
    },
  };
};

export const downloadAgreement: Operation<'GET /tracking/{token}/agreements/{id}/pdf'> = async (context, call) => {
  const { db, now } = context;
  const stored = await caseBehindIc(db, call, now());
  const agreement = (await agreementsOf(db, stored.id)).find(({ id }) => id === call.params.id);
  if (!agreement?.file_id) throw new ApiError('not_found', 'There is no such signed agreement');
  return pdfResponse(await readDocument(context, agreement.file_id), agreementFileName(stored.id, agreement.id));
};
