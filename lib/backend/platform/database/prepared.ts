import type { Compilable, CompiledQuery } from 'kysely';
import type { Database, Db } from './database';

type Value = string | number;
type Argument = Value | Value[];

/** Stands in for a value while the query's text is made. */
class Slot {
  constructor(readonly index: number) {}
}

const MOST_TEXTS = 500;

/** Holds the texts of queries, and never their rows. */
function queryTexts<Row>() {
  const textsOf = new WeakMap<object, Map<string, CompiledQuery<Row>>>();
  return (db: Db, key: string, build: () => Compilable<Row>): CompiledQuery<Row> => {
    // One for each open database, which its transactions share.
    const { adapter } = db.getExecutor();
    const texts = textsOf.get(adapter) ?? new Map<string, CompiledQuery<Row>>();
    const query = texts.get(key) ?? build().compile();
    if (texts.size === MOST_TEXTS) texts.clear();
    textsOf.set(adapter, texts.set(key, query));
    return query;
  };
}

/**
 * For the queries of every request: building one costs more than running it, so its text is made once. `build` must
 * only put its arguments into the query, and never look at them or compute with them.
 */
export function prepared<Arguments extends Argument[], Row>(build: (db: Db, ...values: Arguments) => Compilable<Row>) {
  const textFor = queryTexts<Row>();

  function withSlots(db: Db, given: Arguments) {
    let count = 0;
    const slot = () => new Slot(count++);
    const slots = given.map((value) => (Array.isArray(value) ? value.map(slot) : slot()));
    return build(db, ...(slots as unknown as Arguments));
  }

  return async (db: Db, ...given: Arguments): Promise<Row[]> => {
    const lengths = given.map((value) => (Array.isArray(value) ? value.length : '')).join();
    const query = textFor(db, lengths, () => withSlots(db, given));
    // Several times quicker than `flat`.
    const values = ([] as Value[]).concat(...given);
    const parameters = query.parameters.map((fixed) => (fixed instanceof Slot ? values[fixed.index] : fixed));
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

/** For a query whose shape depends on its arguments, which must be plain JSON. Its text is made once for each set. */
export function preparedPerArguments<Arguments extends unknown[], Row>(
  build: (database: Database, ...values: Arguments) => Compilable<Row>,
) {
  const textFor = queryTexts<Row>();
  return async (database: Database, ...given: Arguments): Promise<Row[]> => {
    const query = textFor(database.db, JSON.stringify(given), () => build(database, ...given));
    return (await database.db.executeQuery<Row>(query)).rows;
  };
}
