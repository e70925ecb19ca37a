import type { Input } from '@/lib/contract/read-request';
import { employerTypes } from '@/lib/domain/application/choices';
import type { Figures } from '@/lib/domain/desk/estimate';
import { asUser } from '../../cases/core/change/actor';
import type { CaseChange } from '../../cases/core/change/case-change';
import { changeCase } from '../../cases/core/change/change-case';
import { defineEvents } from '../../cases/core/events';
import type { StoredCase } from '../../cases/core/tables';
import type { Operation, StaffContext } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { changedFigures, reviseFigures, type Stated, withStated } from './figures';

export const affordabilityEvents = defineEvents({
  affordability: { logged: () => 'Saved an affordability estimate.' },
});

type Body = Input<'PUT /loans/{id}/affordability'>['body'];

/** Each is also the name of that part of a case. */
const columns = {
  net_income: 'net_income_sen',
  gross_income: 'gross_income_sen',
  employer_type: 'employer_type',
  commitments: 'commitments_sen',
  debts: 'debts',
  wanted_amount: 'wanted_sen',
  rate: 'rate_bp',
  rate_type: 'rate_type',
  months: 'months',
  ceiling: 'ceiling_percent',
  basis: 'basis',
} as const satisfies Record<keyof Figures, string>;

export type FigureColumns = {
  [Name in keyof Figures as (typeof columns)[Name]]: Name extends 'debts' ? string : Figures[Name];
};

const pairs = Object.entries(columns) as [keyof Figures, keyof FigureColumns][];

export const statedOn = (stored: StoredCase): Stated => ({
  gross_income: stored.gross_income_sen,
  employer_type: employerTypes.find((type) => type === stored.employer_type) ?? null,
  wanted_amount: stored.wanted_amount_sen,
});

export async function figuresOf(db: Db, stored: StoredCase): Promise<Figures | undefined> {
  const row = await db.selectFrom('affordability').selectAll().where('case_id', '=', stored.id).executeTakeFirst();
  if (!row) return undefined;
  const figures = Object.fromEntries(pairs.map(([name, column]) => [name, row[column]]));
  return withStated({ ...figures, debts: JSON.parse(row.debts) } as Figures, statedOn(stored));
}

/** False where that changes nothing. */
export async function storeFigures(change: CaseChange, saved: Figures | undefined, figures: Figures): Promise<boolean> {
  const changed = changedFigures(saved, figures).map(
    ([name, news]) => [`affordability ${columns[name]}`, news] as const,
  );
  if (changed.length === 0) return false;
  if (saved) change.touch(Object.fromEntries(changed));
  else for (const [part] of changed) change.parts.add(part);
  const values = Object.fromEntries(pairs.map(([name, column]) => [column, figures[name]]));
  const row = { ...values, debts: JSON.stringify(figures.debts) } as FigureColumns;
  await change.tx
    .insertInto('affordability')
    .values({ case_id: change.before.id, ...row })
    .onConflict((conflict) => conflict.column('case_id').doUpdateSet(row))
    .execute();
  return true;
}

function saveFigures(context: StaffContext, id: number, body: Body, leftOut: 'stays' | 'is_cleared') {
  return changeCase(asUser(context), { id, version: body.version }, async (change) => {
    const saved = await figuresOf(change.tx, change.before);
    const figures = reviseFigures(body, { saved, stated: statedOn(change.before), leftOut });
    if (await storeFigures(change, saved, figures)) change.log(affordabilityEvents.affordability);
  });
}

export const replaceAffordability: Operation<'PUT /loans/{id}/affordability'> = (context, { params, body }) =>
  saveFigures(context, params.id, body, 'is_cleared');

export const editAffordability: Operation<'PATCH /loans/{id}/affordability'> = (context, { params, body }) =>
  saveFigures(context, params.id, body, 'stays');
