import { type Expression, type SqlBool, sql } from 'kysely';
import { foldForSearch } from '@/lib/domain/text';
import { contains } from '../../platform/database/expressions';

/** The conditions of one page in order of name. The cursor is an id, which keeps names out of URLs. */
export function nameConditions(table: 'users' | 'branches', search: string | undefined, afterId: number | undefined) {
  const conditions: Expression<SqlBool>[] = [];
  if (search) conditions.push(contains(`${table}.name_key`, foldForSearch(search)));
  if (afterId !== undefined) {
    const rows = sql.table(table);
    conditions.push(
      sql<SqlBool>`(${rows}.name_key, ${rows}.id) > (select seen.name_key, seen.id from ${rows} as seen where seen.id = ${afterId})`,
    );
  }
  return conditions;
}
