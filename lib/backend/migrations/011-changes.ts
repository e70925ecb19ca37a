import { type Kysely, sql } from 'kysely';
import { type AnyDb, createTableWithId, mayReferTo, primaryKey, refersTo, required } from './schema';

const PEOPLE = 'lead_id, branch_id, assignee_id, assignee_branch_id';

const carriedOver = [
  `insert into write_keys (key_hash, body_hash, call, receipt, case_id, created_at)
     select key_hash, body_hash, 'POST /loans', 'null', case_id, created_at from idempotency_keys`,
  // Who had the case on the day of a payment was not kept, so those who have it now stand in.
  `update fee_payments set (${PEOPLE}) = (select ${PEOPLE} from cases where cases.id = fee_payments.case_id)`,
];

interface Payment {
  id: number;
  case_id: number;
  amount_sen: number;
  reverses_id: number | null;
  created_at: number;
}

interface Undo {
  case_id: number;
  created_at: number;
}

/** An undo's payment was written just before its log entry, and took back the payment before it without naming it. */
async function pairUndonePayments(db: Kysely<{ fee_payments: Payment }>): Promise<void> {
  const undos = await sql<Undo>`select case_id, created_at from case_events
    where move = 'undo' and changes like '%"fee_collected"%' order by id`.execute(db);
  for (const undo of undos.rows) {
    const ofCase = db.selectFrom('fee_payments').selectAll().where('case_id', '=', undo.case_id);
    const payments = await ofCase.orderBy('id').execute();
    const isFree = ({ id, reverses_id }: Payment) =>
      reverses_id === null && payments.every((other) => other.reverses_id !== id);
    const index = payments.findIndex((twin, at) => {
      const undone = payments[at - 1];
      const isThen = Math.abs(undo.created_at - twin.created_at) < 1000;
      return undone && isThen && twin.amount_sen === -undone.amount_sen && isFree(twin) && isFree(undone);
    });
    const [undone, twin] = [payments[index - 1], payments[index]];
    if (undone && twin) {
      await db.updateTable('fee_payments').set({ reverses_id: undone.id }).where('id', '=', twin.id).execute();
    }
  }
}

export async function createChangeTables(db: AnyDb): Promise<void> {
  const alter = (table: string) => db.schema.alterTable(table);
  const statements = [
    ...['users', 'branches', 'business'].map((table) =>
      alter(table).addColumn('version', 'integer', (column) => column.notNull().defaultTo(1)),
    ),
    ...['users', 'branches', 'business', 'cases', 'drafts'].map((table) => alter(table).addColumn('changed', 'text')),

    alter('case_events').addColumn('restores', 'text'),
    alter('bank_submissions').addColumn('answer_order', 'integer', (column) => column.notNull().defaultTo(0)),
    ...PEOPLE.split(', ').map((name) =>
      alter('fee_payments').addColumn(name, 'integer', mayReferTo(name.includes('branch') ? 'branches' : 'users')),
    ),

    db.schema
      .createTable('write_keys')
      .addColumn('key_hash', 'text', primaryKey)
      .addColumn('body_hash', 'text', required)
      .addColumn('sender_hash', 'text')
      .addColumn('call', 'text', required)
      .addColumn('receipt', 'text', required)
      .addColumn('case_id', 'integer', mayReferTo('cases'))
      .addColumn('created_at', 'bigint', required),
    db.schema.createIndex('write_keys_by_sender').on('write_keys').column('sender_hash'),

    db.schema
      .createTable('sent_drafts')
      .addColumn('key_hash', 'text', required)
      .addColumn('draft_id', 'integer', required)
      .addColumn('lead_id', 'integer', refersTo('users'))
      .addColumn('case_id', 'integer', refersTo('cases'))
      .addColumn('created_at', 'bigint', required)
      .addPrimaryKeyConstraint('sent_drafts_key', ['key_hash', 'draft_id']),

    createTableWithId(db, 'hand_overs')
      .addColumn('leaver_id', 'integer', refersTo('users'))
      .addColumn('successor_id', 'integer', refersTo('users'))
      .addColumn('user_id', 'integer', refersTo('users'))
      .addColumn('within_branch_id', 'integer', mayReferTo('branches'))
      .addColumn('told', 'text', required)
      .addColumn('created_at', 'bigint', required),
  ];
  for (const statement of statements) await statement.execute();
  for (const statement of carriedOver) await sql.raw(statement).execute(db);
  await db.schema.dropTable('idempotency_keys').execute();
  await pairUndonePayments(db as unknown as Kysely<{ fee_payments: Payment }>);
}
