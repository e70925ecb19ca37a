import type { Desk } from '@/lib/contract/endpoints/desk/summary';
import { affordabilityForm } from '@/lib/domain/desk/forms';
import { bpToPercent, estimate } from '@/lib/domain/desk/loan-sums';
import { senToDecimal } from '@/lib/domain/money';
import { changeCase } from '../../cases/core/change-case';
import { defineEvents } from '../../cases/core/events';
import { readForm } from '../../cases/core/read-form';
import { logEvent } from '../../cases/core/record-event';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';

export const affordabilityEvents = defineEvents({
  affordability: { logged: () => 'Saved an affordability estimate.' },
});

export const saveAffordability: Operation<'PUT /loans/{id}/affordability'> = (context, { params, body }) =>
  changeCase(context, params.id, 'viewer', async (tx, stored) => {
    const entered = readForm(affordabilityForm, body);
    const figures = {
      net_income_sen: entered.net_income,
      commitments_sen: entered.commitments,
      wanted_sen: entered.wanted_amount,
      rate_bp: entered.rate,
      rate_type: entered.rate_type,
      months: entered.months,
      ceiling_percent: entered.ceiling,
    };
    await tx
      .insertInto('affordability')
      .values({ case_id: stored.id, ...figures })
      .onConflict((conflict) => conflict.column('case_id').doUpdateSet(figures))
      .execute();
    await logEvent(context, tx, stored, affordabilityEvents.affordability);
  });

export async function affordabilityOf(db: Db, caseId: number): Promise<Desk['affordability']> {
  const saved = await db.selectFrom('affordability').selectAll().where('case_id', '=', caseId).executeTakeFirst();
  if (!saved) return null;
  const figures = {
    net_income: saved.net_income_sen,
    commitments: saved.commitments_sen,
    wanted_amount: saved.wanted_sen,
    rate: saved.rate_bp,
    rate_type: saved.rate_type,
    months: saved.months,
    ceiling: saved.ceiling_percent,
  };
  return {
    ...figures,
    net_income: senToDecimal(figures.net_income),
    commitments: senToDecimal(figures.commitments),
    wanted_amount: senToDecimal(figures.wanted_amount),
    rate: bpToPercent(figures.rate),
    estimate: estimate(figures),
  };
}
