import { expect, onTestFinished, test } from 'vitest';
import { Sqlite } from './sqlite-driver';
import { withStatementCache } from './sqlite-statements';

function openTable() {
  const connection = new Sqlite(':memory:');
  onTestFinished(() => connection.close());
  connection.exec("create table things (a, b); insert into things values (1, 'one'), (2.5, null), (3, x'00ff')");
  return { connection, cached: withStatementCache(connection) };
}

test.each([
  'select a, b as "other name" from things',
  'select a, b as a from things',
  'select count(*) as count, max(a) from things',
  'select a from things where a > 3',
  'update things set a = a returning b, a',
])("%s gives the driver's own rows", (text) => {
  const { connection, cached } = openTable();
  const expected = connection.prepare(text).all();
  expect(cached.prepare(text).all([])).toEqual(expected);
  expect([...cached.prepare(text).iterate([])]).toEqual(expected);
});

test.each(['*', 'things.*'])('select %s follows a change of the columns', (star) => {
  const { connection, cached } = openTable();
  const first = () => cached.prepare(`select ${star} from things`).all([])[0];
  expect(first()).toEqual({ a: 1, b: 'one' });
  connection.exec('alter table things drop column a; alter table things add column c default 7');
  expect(first()).toEqual({ b: 'one', c: 7 });
});
