import { type CreateTableBuilder, type SqlBool, sql } from 'kysely';
import { type AnyDb, isPostgres, required } from './schema';

const PEOPLE = ['lead_id', 'branch_id', 'assignee_id', 'assignee_branch_id'];

// Spelled out, so that a status added later does not change what this migration did.
const STATUSES_OF_MILESTONES = {
  applied: 'new',
  with_hq: `submitted proceed_to_agreement customer_agreed_proceed_contact_customer pending_agreement_signed
    pending_for_documents documents_submitted pending_for_additional_documents`,
  signed: 'agreement_signed agreement_signed_checking agreement_signed_j',
  with_bank: 'processing_under_bank loan_rejected appeal review_for_next_bank proceed_to_next_bank',
  approved: 'loan_approved loan_agreement_signed',
  disbursed: 'loan_disbursed in_process_of_fees_collection',
  collected: 'fees_collected',
};
const MILESTONES = Object.keys(STATUSES_OF_MILESTONES);

const IS_APPROVED = "status_group in ('approved', 'disbursed', 'fee_in_process', 'fees_collected')";

/** Columns of a table of totals, and how they are summed from rows that each have a day and people. */
interface Part {
  from: string;
  people: string;
  day: 'submitted_day' | 'paid_on';
  sums: Record<string, string>;
}

const countWhere = (condition: string) => `count(*) filter (where ${condition})`;

const sumWhere = (value: string, condition: string) => `sum(case when ${condition} then ${value} else 0 end)`;

/**
 * One row per case that has a log: when it first reached each milestone, or 0 where an import left that unknown.
 * An undo takes back the entry before it.
 */
function selectArrivals(): string {
  const arrivals = MILESTONES.slice(1).map((name, index) => {
    const fromHere = Object.values(STATUSES_OF_MILESTONES)
      .slice(index + 1)
      .join(' ')
      .split(/\s+/);
    return `min(case when kind = 'import' then 0 else created_at end)
      filter (where status in ('${fromHere.join("', '")}')) as ${name}_at`;
  });
  const undone = `select (select max(id) from case_events as earlier
      where earlier.case_id = undoing.case_id and earlier.id < undoing.id) as id
    from case_events as undoing where move = 'undo'`;
  return `select case_id, ${arrivals.join(', ')}
    from case_events left join (${undone}) as undone on undone.id = case_events.id
    where undone.id is null group by case_id`;
}

const funnelSums = MILESTONES.flatMap((name, index) => {
  const arrival = index === 0 ? 'cases.created_at' : `${name}_at`;
  const reached = [`${name}_cases`, `count(${arrival})`];
  const next = MILESTONES[index + 1];
  if (!next) return [reached];
  const stay = `${next}_at - ${arrival}`;
  const isKnown = `${arrival} <> 0 and ${stay} > 0`;
  return [reached, [`${name}_stays`, countWhere(isKnown)], [`${name}_stay_ms`, sumWhere(stay, isKnown)]];
});

const REPORT_PARTS: Part[] = [
  {
    from: 'cases',
    people: 'cases',
    day: 'submitted_day',
    sums: { cases: 'count(*)', approved: countWhere(IS_APPROVED), approved_sen: sumWhere('approved_sen', IS_APPROVED) },
  },
  {
    from: `(${selectArrivals()}) as arrivals join cases on cases.id = arrivals.case_id`,
    people: 'cases',
    day: 'submitted_day',
    sums: Object.fromEntries(funnelSums),
  },
  {
    from: 'fee_payments join cases on cases.id = fee_payments.case_id',
    people: 'fee_payments',
    day: 'submitted_day',
    sums: { fees: 'count(*)', fee_sen: 'sum(amount_sen)' },
  },
  {
    from: 'fee_payments',
    people: 'fee_payments',
    day: 'paid_on',
    sums: { payments: 'count(*)', paid_sen: 'sum(amount_sen)' },
  },
];

const BANK_PART: Part = {
  from: 'bank_submissions join cases on cases.id = bank_submissions.case_id',
  people: 'cases',
  day: 'submitted_day',
  sums: {
    submissions: 'count(*)',
    approved: countWhere("outcome = 'approved'"),
    rejected: countWhere("outcome = 'rejected'"),
  },
};

function dateOf(db: AnyDb, day: Part['day']): string {
  if (day === 'paid_on') return day;
  return isPostgres(db)
    ? `to_char(date '1970-01-01' + cast(${day} as integer), 'YYYY-MM-DD')`
    : `date(${day} * 86400, 'unixepoch')`;
}

/** Fills the days part by part, and then the months from the days. `by` names text columns that the key has besides. */
async function createTotals(db: AnyDb, name: string, parts: Part[], by: string[] = []): Promise<void> {
  const amounts = parts.flatMap(({ sums }) => Object.keys(sums));
  const key = ['period', ...PEOPLE, ...by];
  let table: CreateTableBuilder<string, string> = db.schema.createTable(name);
  for (const column of key) table = table.addColumn(column, PEOPLE.includes(column) ? 'integer' : 'text', required);
  for (const column of amounts) table = table.addColumn(column, 'bigint', (built) => required(built).defaultTo(0));
  table = table.addPrimaryKeyConstraint(`${name}_key`, key);
  // The rows of a period then lie together, and a write touches one tree and not two.
  await (isPostgres(db) ? table : table.modifyEnd(sql`without rowid`)).execute();

  const days = parts.map(({ from, people, day, sums }) => {
    const groups = [...PEOPLE.map((column) => `coalesce(${people}.${column}, 0)`), ...by];
    const columns = Object.keys(sums);
    // Without a `where`, SQLite could read `on conflict` as part of a join.
    return `insert into ${name} (${[...key, ...columns]})
      select 'd' || ${dateOf(db, day)}, ${[...groups, ...Object.values(sums)]} from ${from} where true group by ${[day, ...groups]}
      on conflict (${key}) do update set ${columns.map((column) => `${column} = excluded.${column}`)}`;
  });
  const month = ["'m' || substr(period, 2, 7)", ...key.slice(1)];
  const months = `insert into ${name} (${[...key, ...amounts]})
    select ${[...month, ...amounts.map((column) => `sum(${column})`)]} from ${name} group by ${month}`;
  for (const statement of [...days, months]) await sql.raw(statement).execute(db);
}

async function createRetainedTotals(db: AnyDb): Promise<void> {
  await db.schema
    .createTable('retained_totals')
    .addColumn('closed_day', 'integer', (column) => required(column).primaryKey())
    .addColumn('case_count', 'integer', required)
    .execute();
  await sql`insert into retained_totals select status_since / 86400000, count(*) from cases
    where erased_at is null and status_group in ('cancelled', 'fees_collected') group by 1`.execute(db);
}

async function createListIndexes(db: AnyDb): Promise<void> {
  const index = (name: string, columns: string[]) => db.schema.createIndex(name).on('cases').columns(columns);
  const statements = [
    index('cases_by_lead_id_branch_id', ['lead_id', 'branch_id', 'position']),
    index('cases_by_assignee_id_branch_id', ['assignee_id', 'branch_id', 'position']).where(
      sql<SqlBool>`assignee_id is not null`,
    ),
    index('cases_without_mobile', ['position', ...PEOPLE, 'status_group']).where(
      sql<SqlBool>`search_text not like '%601%'`,
    ),
  ];
  for (const statement of statements) await statement.execute();
}

export async function createTotalTables(db: AnyDb): Promise<void> {
  await createTotals(db, 'report_totals', REPORT_PARTS);
  await createTotals(db, 'bank_totals', [BANK_PART], ['bank']);
  await createRetainedTotals(db);
  await createListIndexes(db);
  // Until then SQLite would take an index without statistics for the best one.
  if (!isPostgres(db)) await sql`pragma optimize = 0x10012`.execute(db);
}
