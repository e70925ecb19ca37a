import type { Signing } from '@/lib/contract/endpoints/applicant/signing';
import { decimalOrNull } from '@/lib/domain/money';
import type { StoredCase } from '../../cases/core/tables';
import { accountOf } from '../../cases/fees/account';
import { showTerms } from '../../cases/fees/terms';
import { toInstant } from '../../platform/context';
import type { Db } from '../../platform/database/database';

const instantOrNull = (at: number | null) => (at === null ? null : toInstant(at));

export async function signingOf(db: Db, stored: StoredCase): Promise<Signing> {
  const agreements = await db
    .selectFrom('agreements')
    .leftJoin('users as witness', 'witness.id', 'agreements.witness_id')
    .selectAll('agreements')
    .select('witness.name as witness_name')
    .where('case_id', '=', stored.id)
    .orderBy('agreements.id', 'desc')
    .execute();
  const suggested =
    agreements.find(({ state }) => state === 'sent') ??
    (await accountOf(db, stored))?.terms ??
    agreements[0] ??
    (await db.selectFrom('agreements').selectAll().orderBy('id', 'desc').limit(1).executeTakeFirst());
  return {
    is_on: (await db.selectFrom('agreement_texts').select('id').limit(1).executeTakeFirst()) !== undefined,
    suggested: suggested ? showTerms(suggested) : null,
    agreements: agreements.map((agreement) => ({
      id: agreement.id,
      state: agreement.state,
      terms: showTerms(agreement),
      text_version: agreement.text_id,
      sent_at: toInstant(agreement.created_at),
      opened_at: instantOrNull(agreement.opened_at),
      signed_at: instantOrNull(agreement.signed_at),
      tax_percent: decimalOrNull(agreement.tax_bp),
      witness_name: agreement.witness_name,
      url: agreement.file_id && `/api/documents/${agreement.file_id}`,
    })),
  };
}
