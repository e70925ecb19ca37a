import { dayNumber } from '../../cases/core/days';
import type { Db } from '../../platform/database/database';
import { icOf } from './add-cases';
import type { NewCase } from './read-row';
import { placeOf, type RowReport } from './report';

// A case is its IC and its day. A row without a date is any case with that IC.
const keyOf = (found: NewCase) => `${icOf(found)} ${found.date ? dayNumber(found.date) : ''}`;

function setAside({ report }: NewCase, remark: string, caseId?: number): false {
  Object.assign(report, { outcome: 'known', caseId, remarks: [remark] });
  return false;
}

/** Rows with a date must come first. */
export function withoutRepeatedRows(cases: NewCase[]): NewCase[] {
  const seen = new Map<string, RowReport>();
  return cases.filter((found) => {
    const twin = seen.get(keyOf(found));
    if (twin) return setAside(found, `${placeOf(twin)} has the same IC${found.date ? ' and date' : ''}.`);
    seen.set(keyOf(found), found.report).set(`${icOf(found)} `, found.report);
    return true;
  });
}

export async function withoutKnownCases(db: Db, cases: NewCase[]): Promise<NewCase[]> {
  const stored = await db
    .selectFrom('cases')
    .select(['id', 'customer_id_card_no as ic', 'submitted_day as day'])
    .where('customer_id_card_no', 'in', cases.map(icOf))
    .orderBy('id')
    .execute();
  const ids = new Map<string, number>();
  for (const { id, ic, day } of stored) ids.set(`${ic} ${day}`, id).set(`${ic} `, id);
  return cases.filter((found) => {
    const id = ids.get(keyOf(found));
    return !id || setAside(found, `Case #${id} has the same IC${found.date ? ' and date' : ''}.`, id);
  });
}
