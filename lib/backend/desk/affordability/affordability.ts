import type { Desk } from '@/lib/contract/endpoints/desk/summary';
import type { Input } from '@/lib/contract/read-request';
import { affordabilityForm } from '@/lib/domain/desk/forms';
import { bpToPercent, estimate } from '@/lib/domain/desk/loan-sums';
import { formatRinggit, senToDecimal } from '@/lib/domain/money';
import { asUser } from '../../cases/core/change/actor';
import { changeCase } from '../../cases/core/change/change-case';
import { defineEvents } from '../../cases/core/events';
import { readForm } from '../../cases/core/read-form';
import type { Operation, StaffContext } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { differing } from '../../platform/versions';

export const affordabilityEvents = defineEvents({
  affordability: { logged: () => 'Saved an affordability estimate.' },
});

type Body = Input<'PUT /loans/{id}/affordability'>['body'];

type Saved = NonNullable<Desk['affordability']>;

const newsOf = (saved: Saved) => ({
  net_income_sen: `The net income is now ${formatRinggit(saved.net_income)}`,
  commitments_sen: `The commitments are now ${formatRinggit(saved.commitments)}`,
  wanted_sen: `The amount wanted is now ${formatRinggit(saved.wanted_amount)}`,
  rate_bp: `The rate is now ${saved.rate}%`,
  rate_type: `The rate is now ${saved.rate_type}`,
  months: `The term is now ${saved.months} months`,
  ceiling_percent: `The ceiling is now ${saved.ceiling}%`,
});

function figuresFrom(entries: Body) {
  const entered = readForm(affordabilityForm, entries);
  return {
    net_income_sen: entered.net_income,
    commitments_sen: entered.commitments,
    wanted_sen: entered.wanted_amount,
    rate_bp: entered.rate,
    rate_type: entered.rate_type,
    months: entered.months,
    ceiling_percent: entered.ceiling,
  };
}

function saveFigures(context: StaffContext, id: number, body: Body, leftOut: 'stays' | 'is_cleared') {
  return changeCase(asUser(context), { id, version: body.version }, async (change) => {
    const saved = await affordabilityOf(change.tx, id);
    const figures = figuresFrom(leftOut === 'stays' ? { ...saved, ...body } : body);
    if (saved) {
      const news = newsOf(saved);
      const changed = differing(figuresFrom(saved), figures);
      if (changed.length === 0) return;
      change.touch(Object.fromEntries(changed.map((name) => [`affordability ${name}`, news[name]])));
    } else {
      for (const name of Object.keys(figures)) change.parts.add(`affordability ${name}`);
    }
    await change.tx
      .insertInto('affordability')
      .values({ case_id: id, ...figures })
      .onConflict((conflict) => conflict.column('case_id').doUpdateSet(figures))
      .execute();
    change.log(affordabilityEvents.affordability);
  });
}

export const replaceAffordability: Operation<'PUT /loans/{id}/affordability'> = (context, { params, body }) =>
  saveFigures(context, params.id, body, 'is_cleared');

export const editAffordability: Operation<'PATCH /loans/{id}/affordability'> = (context, { params, body }) =>
  saveFigures(context, params.id, body, 'stays');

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
