import { type Expression, type SqlBool, sql } from 'kysely';

/** Takes `%` and `_` literally. Both sides must be in lower case, since engines differ on that. */
export function contains(column: string, text: string): Expression<SqlBool> {
  return sql<SqlBool>`${sql.ref(column)} like ${`%${text.replace(/[!%_]/g, '!$&')}%`} escape '!'`;
}

/** Splits rows so that no statement has more parameters than an engine takes. */
export function inBatches<Row>(rows: Row[], size = 200): Row[][] {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, batch) =>
    rows.slice(batch * size, (batch + 1) * size),
  );
}
