import { sql } from 'kysely';
import { type AnyDb, createTableWithId, isPostgres, mayReferTo, primaryKey, refersTo, required } from './schema';

// Spelled out, so that a field added to the form later does not change what this migration did.
const APPLICATION_TEXTS = `
  customer_name customer_id_card_no customer_nationality customer_race customer_religion customer_marital_status
  customer_education_level customer_email customer_phone customer_home_address
  mother_name emergency_contact_name emergency_contact_relationship emergency_contact_phone
  employment_company_name employment_occupation_sector employment_position employment_type employment_joined_date
  employment_office_address employment_office_tel_no employment_hr_name employment_hr_tel_no
  bank_name disbursement_acc_no`
  .trim()
  .split(/\s+/);

function casesTable(db: AnyDb) {
  const table = createTableWithId(db, 'cases')
    .addColumn('submitted_day', 'integer', required)
    .addColumn('position', 'bigint', (column) =>
      column.generatedAlwaysAs(sql`submitted_day * 10000000000 + id`).stored(),
    )
    .addColumn('status', 'text', required)
    .addColumn('status_group', 'text', required)
    .addColumn('cancelled_from', 'text')
    .addColumn('status_since', 'bigint', required)
    .addColumn('lead_id', 'integer', refersTo('users'))
    .addColumn('branch_id', 'integer', refersTo('branches'))
    .addColumn('assignee_id', 'integer', mayReferTo('users'))
    .addColumn('assignee_branch_id', 'integer', mayReferTo('branches'))
    .addColumn('approved_sen', 'bigint', required)
    .addColumn('fee_sen', 'bigint', required)
    .addColumn('is_repeating', 'integer', required)
    .addColumn('version', 'integer', required)
    .addColumn('referral', 'text')
    .addColumn('consent_at', 'bigint')
    .addColumn('privacy_notice_id', 'integer', mayReferTo('privacy_notices'))
    .addColumn('created_at', 'bigint', required)
    .addColumn('search_text', 'text', required)
    .addColumn('customer_no_of_children', 'integer');
  return APPLICATION_TEXTS.reduce((built, name) => built.addColumn(name, 'text'), table);
}

/** Each way into the list reads its page straight from an index, with or without a status group. */
function caseIndexes(db: AnyDb) {
  const index = (...columns: string[]) =>
    db.schema
      .createIndex(['cases_by', ...columns].join('_'))
      .on('cases')
      .columns([...columns, 'position']);
  const owners = ['lead_id', 'assignee_id', 'branch_id', 'assignee_branch_id'];
  return [
    db.schema.createIndex('cases_by_position').on('cases').column('position').unique(),
    index('status_group'),
    index('customer_id_card_no'),
    ...owners.flatMap((owner) => [index(owner), index(owner, 'status_group')]),
  ];
}

const addToSearch = 'insert into case_search (rowid, search_text) values (new.position, new.search_text);';
const removeFromSearch =
  "insert into case_search (case_search, rowid, search_text) values ('delete', old.position, old.search_text);";

const searchOnSqlite = [
  `create virtual table case_search using fts5(
       search_text, content = 'cases', content_rowid = 'position', columnsize = 0, tokenize = 'trigram case_sensitive 1')`,
  `create trigger case_search_insert after insert on cases begin ${addToSearch} end`,
  `create trigger case_search_delete after delete on cases begin ${removeFromSearch} end`,
  `create trigger case_search_update after update of search_text, submitted_day on cases
       when old.search_text <> new.search_text or old.position <> new.position begin ${removeFromSearch} ${addToSearch} end`,
];

/** Not pg_trgm: it is an extension, and its letters depend on the locale. */
const searchOnPostgres = [
  `create function runs_of_three(text) returns tsvector language sql immutable strict parallel safe cost 10000 as
       'select array_to_tsvector(array(select substr($1, start, 3) from generate_series(1, length($1) - 2) as start))'`,
  'create index case_search on cases using gin (runs_of_three(search_text)) with (gin_pending_list_limit = 512)',
];

export async function createCaseTables(db: AnyDb): Promise<void> {
  const statements = [
    casesTable(db),
    ...caseIndexes(db),
    db.schema
      .createTable('case_totals')
      .addColumn('scope', 'text', required)
      .addColumn('period', 'text', required)
      .addColumn('branch_id', 'integer', required)
      .addColumn('assignee_branch_id', 'integer', required)
      .addColumn('status_group', 'text', required)
      .addColumn('case_count', 'integer', required)
      .addColumn('approved_sen', 'bigint', required)
      .addColumn('fee_sen', 'bigint', required)
      .addPrimaryKeyConstraint('case_totals_key', [
        'scope',
        'period',
        'branch_id',
        'assignee_branch_id',
        'status_group',
      ]),
    createTableWithId(db, 'case_events')
      .addColumn('case_id', 'integer', refersTo('cases'))
      .addColumn('kind', 'text', required)
      .addColumn('user_id', 'integer', mayReferTo('users'))
      .addColumn('status', 'text', required)
      .addColumn('from_status', 'text')
      .addColumn('from_cancelled_from', 'text')
      .addColumn('move', 'text')
      .addColumn('assignee_id', 'integer', mayReferTo('users'))
      .addColumn('comment', 'text')
      .addColumn('changes', 'text')
      .addColumn('created_at', 'bigint', required),
    db.schema.createIndex('case_events_by_case').on('case_events').columns(['case_id', 'id']),
    createTableWithId(db, 'fee_payments')
      .addColumn('case_id', 'integer', refersTo('cases'))
      .addColumn('amount_sen', 'bigint', required)
      .addColumn('paid_on', 'text', required)
      .addColumn('user_id', 'integer', mayReferTo('users'))
      .addColumn('created_at', 'bigint', required),
    db.schema.createIndex('fee_payments_by_case').on('fee_payments').column('case_id'),
    db.schema
      .createTable('files')
      .addColumn('id', 'text', primaryKey)
      .addColumn('name', 'text', required)
      .addColumn('kind', 'text', required)
      .addColumn('media_type', 'text', required)
      .addColumn('size', 'integer', required)
      .addColumn('sha256', 'text', required)
      .addColumn('is_locked', 'integer', required)
      .addColumn('uploader_id', 'integer', mayReferTo('users'))
      .addColumn('visitor_hash', 'text')
      .addColumn('case_id', 'integer', mayReferTo('cases'))
      .addColumn('document_type', 'text')
      .addColumn('sort_order', 'integer')
      .addColumn('created_at', 'bigint', required)
      .addColumn('removed_at', 'bigint'),
    db.schema.createIndex('files_by_case').on('files').columns(['case_id', 'sort_order']),
    createTableWithId(db, 'notifications')
      .addColumn('user_id', 'integer', refersTo('users'))
      .addColumn('event_id', 'integer', refersTo('case_events'))
      .addColumn('reason', 'text', required)
      .addColumn('read_at', 'bigint'),
    db.schema.createIndex('notifications_by_user').on('notifications').columns(['user_id', 'id']),
    db.schema.createIndex('notifications_by_event').on('notifications').column('event_id'),
    db.schema
      .createIndex('notifications_unread')
      .on('notifications')
      .column('user_id')
      .where(sql.ref('read_at'), 'is', null),
  ];
  for (const statement of statements) await statement.execute();
  for (const statement of isPostgres(db) ? searchOnPostgres : searchOnSqlite) await sql.raw(statement).execute(db);
}
