import { sql } from 'kysely';
import type { AnyDb } from './schema';

const FIRST_WAITING = `(select min(other.id) from document_requests as other
  where other.case_id = document_requests.case_id
    and other.document_type = document_requests.document_type
    and other.answered_at is null)`;

const carriedOver = [
  `update document_requests set part_of = ${FIRST_WAITING} where answered_at is null and id > ${FIRST_WAITING}`,
  'update document_requests set files_wanted = 0 where part_of is not null and file_id is null',
  `update document_requests
     set (file_name, file_sha256) = (select name, sha256 from files where files.id = document_requests.file_id)
     where file_id is not null`,
];

export async function joinRequests(db: AnyDb): Promise<void> {
  const requests = db.schema.alterTable('document_requests');
  await requests.addColumn('part_of', 'integer').execute();
  await requests.addColumn('file_name', 'text').execute();
  await requests.addColumn('file_sha256', 'text').execute();
  await requests.addColumn('files_wanted', 'integer', (column) => column.notNull().defaultTo(1)).execute();
  for (const statement of carriedOver) await sql.raw(statement).execute(db);
}
