import { sql } from 'kysely';
import type { LenderMatch } from '@/lib/contract/endpoints/desk/matches';
import { ESTIMATE_NOTICE } from '@/lib/domain/desk/estimate';
import { type Client, type Match, matchLender } from '@/lib/domain/desk/lender-match';
import { bestFirst } from '@/lib/domain/desk/lender-ranking';
import { bpToPercent, effectiveRateBp } from '@/lib/domain/desk/loan-sums';
import { decimalOrNull } from '@/lib/domain/money';
import type { Submission } from '../../cases/banks/submissions';
import { readLenders } from '../../cases/lenders/list';
import { detailsOf } from '../../cases/lenders/tables';
import type { Db } from '../../platform/database/database';
import { count, countWhere, percentOf } from '../reports/sums';

/** Enough for a fair rate, and as quick in a large firm as in a small one. */
const LATEST_ANSWERS = 500;

async function approvalUnder(db: Db, names: string[]) {
  const all = { approved: 0, rejected: 0 };
  for (const name of names) {
    const answers = db
      .selectFrom('bank_submissions')
      .select('outcome')
      .where('bank', '=', name)
      .where('outcome', 'in', ['approved', 'rejected'])
      .orderBy('id', 'desc')
      .limit(LATEST_ANSWERS);
    const { decided, approved } = await db
      .selectFrom(answers.as('answers'))
      .select([count.as('decided'), countWhere(sql`outcome = 'approved'`).as('approved')])
      .executeTakeFirstOrThrow();
    all.approved += approved;
    all.rejected += decided - approved;
  }
  return { ...all, approval_percent: percentOf(all.approved, all.approved + all.rejected) };
}

function presentMatch({ fits, obstacles, most, terms, loan }: Match) {
  return {
    fits,
    stopped_by: obstacles[0]?.rule ?? null,
    reason: obstacles.map(({ reason }) => reason).join(' ') || null,
    most_to_borrow: decimalOrNull(most),
    amount: decimalOrNull(loan?.amount),
    instalment: decimalOrNull(loan?.instalment),
    cash_left: decimalOrNull(loan?.cash_left),
    months: terms?.months ?? null,
    rate: terms ? bpToPercent(terms.rateBp) : null,
    rate_type: terms?.rateType ?? null,
    effective_rate: terms ? bpToPercent(effectiveRateBp(terms)) : null,
  };
}

/** Every lender that is not retired, held against one client. */
export async function matchesFor(db: Db, client: Client | undefined, submissions: Submission[] = []) {
  const candidates = [];
  for (const { stored, namesInUse } of await readLenders(db)) {
    if (stored.is_retired) continue;
    const { name, contacts, note, ...rules } = detailsOf(stored);
    const outcome = submissions.findLast(({ bank }) => bank === name)?.outcome ?? null;
    candidates.push({
      ...{ id: stored.id, name, contacts, note, outcome },
      ...(await approvalUnder(db, namesInUse)),
      match: matchLender(rules, client),
      hasRejected: outcome === 'rejected',
    });
  }
  const data = bestFirst(candidates).map(
    ({ match, hasRejected, ...lender }): LenderMatch => ({ ...lender, ...presentMatch(match) }),
  );
  return { data, notice: ESTIMATE_NOTICE };
}
