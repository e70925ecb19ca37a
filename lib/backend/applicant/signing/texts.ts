import { ApiError, invalidFields } from '@/lib/contract/errors';
import { type AgreementTexts, complaintAboutAgreement } from '@/lib/domain/applicant/agreement';
import { languages } from '@/lib/domain/language';
import { type FirmSettings, readSettings } from '../../firm/business/settings';
import { type Operation, toInstant } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { commit } from '../../platform/repeats/keys';
import { sealOf } from './seal';

export const currentText = (db: Db) =>
  db.selectFrom('agreement_texts').selectAll().orderBy('id', 'desc').limit(1).executeTakeFirst();

export const textOfVersion = (db: Db, id: number) =>
  db
    .selectFrom('agreement_texts')
    .select(['en', 'ms', 'zh'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new ApiError('not_found', 'There is no such version of the agreement'));

/** Why this text would have a gap where the firm is described. */
export function lackingSetting(text: string, { registration_number, address }: FirmSettings): string | undefined {
  const lacking = [
    text.includes('{registration_number}') && !registration_number && 'registration number',
    text.includes('{business_address}') && !address && 'address',
  ].filter(Boolean);
  if (lacking.length === 0) return undefined;
  return `The agreement names the business's ${lacking.join(' and ')}, which the master must first enter under Business`;
}

function refuseFaults(texts: AgreementTexts, settings: FirmSettings): void {
  const complaints = languages.flatMap((language) => {
    const text = texts[language] ?? '';
    const complaint = complaintAboutAgreement(language, text) ?? lackingSetting(text, settings);
    return complaint ? [[language, complaint]] : [];
  });
  if (complaints.length > 0) throw invalidFields(Object.fromEntries(complaints));
}

export const publishText: Operation<'POST /agreement-texts'> = async (context, { body: { version, en, ms, zh } }) => {
  const texts = { en, ms, zh: zh || null };
  refuseFaults(texts, await readSettings(context.db));
  // Making the key takes a moment, which the first client should not have to wait.
  await sealOf(context);
  return commit(context, ['team'], async (tx) => {
    const current = await currentText(tx);
    if (current && version !== undefined && version !== current.id) {
      throw new ApiError('conflict', `Version ${current.id} has been published meanwhile`);
    }
    if (current && languages.every((language) => current[language] === texts[language])) return { id: current.id };
    const row = { ...texts, user_id: context.caller.id, created_at: context.now() };
    return tx.insertInto('agreement_texts').values(row).returning('id').executeTakeFirstOrThrow();
  });
};

export const listTexts: Operation<'GET /agreement-texts'> = async ({ db }) => {
  const versions = await db
    .selectFrom('agreement_texts as text')
    .leftJoin('users', 'users.id', 'text.user_id')
    .select(['text.id', 'text.created_at', 'users.name as published_by'])
    .orderBy('text.id', 'desc')
    .execute();
  return {
    data: {
      versions: versions.map((version) => ({ ...version, created_at: toInstant(version.created_at) })),
      current: versions[0] ? await textOfVersion(db, versions[0].id) : null,
    },
  };
};

export const getText: Operation<'GET /agreement-texts/{id}'> = async ({ db }, { params }) => ({
  data: await textOfVersion(db, params.id),
});
