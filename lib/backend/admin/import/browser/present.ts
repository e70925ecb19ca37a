import type { ImportSummary } from '@/lib/contract/endpoints/admin/import';
import { type Operation, toInstant } from '../../../platform/context';
import type { Db } from '../../../platform/database/database';
import type { StoredImport } from '../tables';
import { reviewOf } from './review';
import { hasSkippedRows } from './skipped';
import { importNotFound } from './stored';

const LISTED = 100;

const selectImports = (db: Db) =>
  db
    .selectFrom('imports')
    .leftJoin('users', 'users.id', 'imports.user_id')
    .selectAll('imports')
    .select('users.name as by');

function present(stored: StoredImport & { by: string | null }): ImportSummary {
  const { id, version, name, state, by, work_done, work_total, cases, prospects, known, skipped } = stored;
  return {
    ...{ id, version, name, state, by, known, skipped },
    created_at: toInstant(stored.created_at),
    percent: work_total && Math.floor((100 * work_done) / work_total),
    added: { cases, prospects },
    has_skipped_rows: hasSkippedRows(stored),
    kept: {
      cases: stored.kept_cases,
      prospects: stored.kept_prospects,
      first_case_ids: JSON.parse(stored.kept_case_ids ?? '[]'),
    },
  };
}

export const listImports: Operation<'GET /imports'> = async ({ db }) => {
  const latest = selectImports(db).where('state', '<>', 'cancelled').orderBy('imports.id', 'desc').limit(LISTED);
  return { data: (await latest.execute()).map(present) };
};

export const getImport: Operation<'GET /imports/{id}'> = async ({ db }, { params }) => {
  const stored = await selectImports(db).where('imports.id', '=', params.id).executeTakeFirstOrThrow(importNotFound);
  return { data: { ...present(stored), review: await reviewOf(db, stored) } };
};
