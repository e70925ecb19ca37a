import { monthAfter, monthOf } from '@/lib/domain/calendar';
import { type CommissionPart, commissionParts } from '@/lib/domain/fees/commissions';
import { type LedgerMove, lastMoves } from '@/lib/domain/fees/ledger-moves';
import { shareOf } from '@/lib/domain/fees/shares';
import type { Payment } from '../../cases/core/tables';
import { ledgerOf } from '../../cases/fees/ledger';
import type { Db } from '../../platform/database/database';
import { namedManagers, ratesOf } from './rates';

interface Earner {
  user_id: number;
  part: CommissionPart;
  rate_bp: number;
}

async function earnersToday(tx: Db, { lead_id, assignee_id, branch_id }: Payment): Promise<Earner[]> {
  const manager = await namedManagers(tx).where('named.branch_id', '=', branch_id).executeTakeFirst();
  const people = { lead: lead_id, assignee: assignee_id, manager: manager?.user_id };
  const earners: Earner[] = [];
  for (const part of commissionParts) {
    const user_id = people[part];
    const rate_bp = user_id && (await ratesOf(tx, user_id))[part];
    if (user_id && rate_bp) earners.push({ user_id, part, rate_bp });
  }
  return earners;
}

/** None for a payment that earned nothing when it was recorded. */
const earnersOf = (tx: Db, case_id: number, payment_id: number) =>
  tx
    .selectFrom('commission_shares')
    .select(['user_id', 'part', 'rate_bp'])
    .distinct()
    .where((eb) => eb.and({ case_id, payment_id }))
    .execute();

/** Adds to the first of a person's statements from this month on that is not paid, and gives its month. */
async function addToStatement(tx: Db, user_id: number, from: string, sen: number): Promise<string> {
  for (let month = from; ; month = monthAfter(month)) {
    // One statement tests and adds, so that it cannot come between Mark paid's look and its mark.
    const open = await tx
      .insertInto('commission_statements')
      .values({ user_id, month, total_sen: sen })
      .onConflict((conflict) =>
        conflict
          .columns(['user_id', 'month'])
          .doUpdateSet((eb) => ({ total_sen: eb('commission_statements.total_sen', '+', sen) }))
          .where('commission_statements.paid_on', 'is', null),
      )
      .returning('month')
      .executeTakeFirst();
    if (open) return month;
  }
}

/** Writes the shares of a row that has just been booked. */
export async function earnOn(tx: Db, booked: Payment): Promise<void> {
  const { id, case_id, paid_on, created_at } = booked;
  const ledger = (await ledgerOf(tx, case_id)).filter((row) => row.id <= id);
  const shares: (Earner & LedgerMove)[] = [];
  for (const move of lastMoves(ledger)) {
    const earners =
      move.paymentId === id ? await earnersToday(tx, booked) : await earnersOf(tx, case_id, move.paymentId);
    shares.push(...earners.map((earner) => ({ ...earner, ...move })));
  }
  // In one order of people, so that two transactions never wait for each other.
  for (const { paymentId, before, after, ...earner } of shares.sort((a, b) => a.user_id - b.user_id)) {
    // The difference of two rounded shares, so that a payment which is taken back in parts leaves not a sen.
    const amount_sen = shareOf(after, earner.rate_bp) - shareOf(before, earner.rate_bp);
    const month = await addToStatement(tx, earner.user_id, monthOf(paid_on), amount_sen);
    await tx
      .insertInto('commission_shares')
      .values({
        ...earner,
        case_id,
        payment_id: paymentId,
        fee_sen: after - before,
        amount_sen,
        paid_on,
        month,
        created_at,
      })
      .execute();
  }
}
