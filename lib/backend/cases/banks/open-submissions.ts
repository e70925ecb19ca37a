import { sql } from 'kysely';
import { isAccepted } from '@/lib/domain/desk/bank-status';
import { senToDecimal } from '@/lib/domain/money';
import type { Db } from '../../platform/database/database';
import { prepared } from '../../platform/database/prepared';
import { lenderOfSubmission } from '../lenders/names';
import { askedLast } from '../lists/filter';

// `isOpenSubmission`, word for word as in the index `bank_submissions_open`, or no engine would use that.
const isOpen = sql<boolean>`(outcome = 'pending' or offer_answer in ('undecided', 'accepted'))`;

const openSubmissions = (db: Db) => db.selectFrom('bank_submissions').where(isOpen);

/** The cases that wait at a lender under one of these names, or hold its offer. */
export const casesAt = (db: Db, names: string[]) =>
  openSubmissions(db)
    .select('case_id')
    .where(names.length > 0 ? sql<boolean>`bank in (${sql.join(names)})` : sql<boolean>`false`);

/** The lenders at which a case waits, or whose offer one holds. */
export async function lendersWithCases(db: Db): Promise<string[]> {
  const found = await db
    .selectFrom('lender_names')
    .innerJoin('lenders', 'lenders.id', 'lender_names.lender_id')
    .select('lenders.name')
    .where(({ exists }) =>
      exists(openSubmissions(db).select('case_id').where('bank', '=', sql.ref<string>('lender_names.name'))),
    )
    .orderBy('lenders.name_key')
    .execute();
  return [...new Set(found.map(({ name }) => name))];
}

const openSubmissionsOf = prepared((db, caseIds: number[]) =>
  db
    .selectFrom('bank_submissions')
    .select(['case_id', lenderOfSubmission.as('bank'), 'outcome', 'offer_answer', 'asked_sen', 'offer_sen'])
    .where('case_id', 'in', caseIds)
    .where(askedLast(isOpen))
    .orderBy('id'),
);

/** Gives what a row says of the loan of each of these cases. */
export async function readLoans(db: Db, caseIds: number[]) {
  const submissions = caseIds.length === 0 ? [] : await openSubmissionsOf(db, caseIds);
  return ({ id, approved_sen }: { id: number; approved_sen: number }) => {
    const open = submissions.filter((submission) => submission.case_id === id);
    const sen = approved_sen || Math.max(0, ...open.map(({ offer_sen, asked_sen }) => offer_sen ?? asked_sen ?? 0));
    return {
      lenders: [...new Set([...open.filter(isAccepted), ...open].map(({ bank }) => bank))],
      amount: sen > 0 ? senToDecimal(sen) : null,
    };
  };
}
