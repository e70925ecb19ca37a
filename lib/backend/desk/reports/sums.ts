import { type Expression, type SqlBool, sql } from 'kysely';

export const count = sql<number>`count(*)`;

export const countWhere = (condition: Expression<SqlBool>) => sql<number>`count(*) filter (where ${condition})`;

/** Of counts. */
export const total = (column: string) => sql<number>`cast(sum(${sql.ref(column)}) as bigint)`;

/** As text, because a sum can pass what a number holds exactly. */
export const exactSum = (column: string) => sql<string>`cast(coalesce(sum(${sql.ref(column)}), 0) as text)`;

export const toOneDecimal = (value: number) => Math.round(value * 10) / 10;

export const percentOf = (part: number, whole: number) => (whole > 0 ? toOneDecimal((100 * part) / whole) : null);
