import { sql } from 'kysely';
import { isAccepted } from '@/lib/domain/desk/bank-status';
import { isOpenSubmission } from '@/lib/domain/desk/outcomes';
import { senToDecimal } from '@/lib/domain/money';
import type { Db } from '../../platform/database/database';

// `isOpenSubmission`, word for word as in the index `bank_submissions_open`, or no engine would use that.
const isOpen = sql<boolean>`(outcome = 'pending' or offer_answer in ('undecided', 'accepted'))`;

const openSubmissions = (db: Db) => db.selectFrom('bank_submissions').where(isOpen);

/** The cases that wait at a lender under one of these spellings, or hold its offer. */
export const casesAt = (db: Db, names: string[]) =>
  openSubmissions(db)
    .select('case_id')
    .where(names.length > 0 ? sql<boolean>`bank in (${sql.join(names)})` : sql<boolean>`false`);

/** Every spelling in use. It leaps through the index from name to name, where `distinct` would read all of it. */
export async function lenderNames(db: Db): Promise<string[]> {
  const first = openSubmissions(db).select('bank').orderBy('bank').limit(sql.lit(1));
  const { rows } = await sql<{ name: string }>`
    with recursive names (name) as (
      select ${first}
      union all
      select ${first.where(sql<boolean>`bank > names.name`)} from names where name is not null)
    select name from names where name is not null`.execute(db);
  return rows.map(({ name }) => name);
}

/** Gives what a row says of the loan of each of these cases. */
export async function readLoans(db: Db, caseIds: number[]) {
  const submissions =
    caseIds.length === 0
      ? []
      : await db
          .selectFrom('bank_submissions')
          .select(['case_id', 'bank', 'outcome', 'offer_answer', 'asked_sen', 'offer_sen'])
          .where('case_id', 'in', caseIds)
          .orderBy('id')
          .execute();
  return ({ id, approved_sen }: { id: number; approved_sen: number }) => {
    const open = submissions.filter((submission) => submission.case_id === id && isOpenSubmission(submission));
    const sen = approved_sen || Math.max(0, ...open.map(({ offer_sen, asked_sen }) => offer_sen ?? asked_sen ?? 0));
    return {
      lenders: [...new Set([...open.filter(isAccepted), ...open].map(({ bank }) => bank))],
      amount: sen > 0 ? senToDecimal(sen) : null,
    };
  };
}
