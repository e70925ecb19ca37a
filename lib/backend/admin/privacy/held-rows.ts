import { expressionBuilder, type Kysely } from 'kysely';
import type { Holding, Subject } from '../../cases/core/holding';
import { KEPT } from '../../cases/core/holding';
import type { Services } from '../../platform/context';
import type { Db, Tables } from '../../platform/database/database';
import type { AnyRow } from '../../platform/database/whole';

type AnyHolding = Holding<keyof Tables>;

/** Every table that holds anything of a customer, with what each feature says of it. It stands with the last of them. */
export function holdingsByTable({ features }: Pick<Services, 'features'>): Map<string, [AnyHolding, ...AnyHolding[]]> {
  const byTable = new Map<string, [AnyHolding, ...AnyHolding[]]>();
  for (const [table, declared] of features.flatMap(({ holdings = {} }) => Object.entries(holdings))) {
    // Each was checked against its own columns where it is written.
    const holding = declared as AnyHolding;
    const earlier = byTable.get(table);
    byTable.delete(table);
    byTable.set(table, earlier ? [...earlier, holding] : [holding]);
  }
  return byTable;
}

/** The holdings, bound to one subject. */
export function heldRows(services: Services, db: Db, subject: Subject) {
  const anyTable = db as unknown as Kysely<Record<string, AnyRow>>;
  const eb = expressionBuilder<Tables, keyof Tables>();
  return [...holdingsByTable(services)].map(([table, holdings]) => {
    const [{ erasure, counted, internal, spared }] = holdings;
    const theirs = eb.or(holdings.map(({ rowsOf }) => rowsOf(eb, subject)));
    return {
      table,
      counted,
      internal,
      read: () => anyTable.selectFrom(table).selectAll().where(theirs).execute(),
      async erase({ sparing = false } = {}): Promise<unknown> {
        const going = sparing && spared ? eb.and([theirs, eb.not(spared(eb))]) : theirs;
        if (erasure === 'delete') return anyTable.deleteFrom(table).where(going).execute();
        const blanks = Object.entries<unknown>(erasure).filter(([, value]) => value !== KEPT);
        if (blanks.length === 0) return;
        return anyTable.updateTable(table).set(Object.fromEntries(blanks)).where(going).execute();
      },
    };
  });
}
