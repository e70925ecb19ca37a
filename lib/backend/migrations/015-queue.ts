import { type SqlBool, sql } from 'kysely';
import type { AnyDb } from './schema';

const index = (db: AnyDb, name: string, table: string, columns: string[], where: string) =>
  db.schema.createIndex(name).on(table).columns(columns).where(sql.raw<SqlBool>(where));

/** Open cases by how long they have waited, for each way into the list. */
function waitingIndexes(db: AnyDb) {
  return [[], ['lead_id'], ['assignee_id'], ['branch_id'], ['assignee_branch_id']].map((owner) =>
    index(
      db,
      ['cases_waiting', ...owner].join('_'),
      'cases',
      [...new Set([...owner, 'status_since', 'position', 'status_group', 'branch_id', 'erased_at'])],
      "status_group not in ('cancelled', 'fees_collected')",
    ),
  );
}

export async function createQueueIndexes(db: AnyDb): Promise<void> {
  const statements = [
    ...waitingIndexes(db),
    ...['lead_id', 'branch_id'].map((owner) =>
      index(db, `cases_unassigned_${owner}`, 'cases', [owner, 'position', 'status_group'], 'assignee_id is null'),
    ),
    index(
      db,
      'cases_by_follow_up',
      'cases',
      ['follow_up_on', 'follow_up_user_id', 'lead_id', 'assignee_id'],
      'follow_up_on is not null',
    ),
    index(
      db,
      'bank_submissions_open',
      'bank_submissions',
      ['bank', 'case_id', 'outcome', 'offer_answer'],
      "(outcome = 'pending' or offer_answer in ('undecided', 'accepted'))",
    ),
    db.schema.createIndex('document_requests_by_answer').on('document_requests').columns(['answered_at', 'case_id']),
    index(db, 'document_requests_joined', 'document_requests', ['part_of'], 'part_of is not null'),
  ];
  for (const statement of statements) await statement.execute();
}
