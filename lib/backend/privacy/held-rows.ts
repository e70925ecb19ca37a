import { expressionBuilder, type Kysely } from 'kysely';
import type { Db } from '../platform/database/database';
import { type Holding, KEPT, type Subject, type TableName } from './holding';
import { holdings } from './holdings';

export type AnyRow = Record<string, unknown>;

/** The table of holdings, bound to one subject. Each entry was checked against its own columns where it is written. */
export function heldRows(db: Db, subject: Subject) {
  const anyTable = db as unknown as Kysely<Record<string, AnyRow>>;
  return Object.entries(holdings).flatMap(([table, holding]) => {
    if (!holding) return [];
    const { rowsOf, erasure, counted, internal } = holding as Holding<TableName>;
    const theirs = rowsOf(expressionBuilder(), subject);
    return {
      table,
      counted,
      internal,
      read: () => anyTable.selectFrom(table).selectAll().where(theirs).execute(),
      async erase(): Promise<unknown> {
        if (erasure === 'delete') return anyTable.deleteFrom(table).where(theirs).execute();
        const blanks = Object.entries<unknown>(erasure).filter(([, value]) => value !== KEPT);
        if (blanks.length === 0) return;
        return anyTable.updateTable(table).set(Object.fromEntries(blanks)).where(theirs).execute();
      },
    };
  });
}
