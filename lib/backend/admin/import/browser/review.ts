import type { ImportReview, PreviewRow } from '@/lib/contract/endpoints/admin/import';
import { senToDecimal } from '@/lib/domain/money';
import { cleanLine } from '@/lib/domain/text';
import type { Db } from '../../../platform/database/database';
import { cellText } from '../cells';
import { isCase } from '../plan';
import { icOf, owedSenOf } from '../read-case';
import { placeOf } from '../report';
import type { Cell } from '../sheets/sheet';
import type { StoredImport } from '../tables';
import { loadTeam, type Team } from '../team';
import { choicesOf, type FoundSheet, findingsOf, type PreviewGroup, type StagedRow } from './stored';
import { EXAMPLE_ROWS, emptyTally } from './tally';
import { standingOfUnknown } from './unknown-standing';

const EXAMPLES_SHOWN = 2;

const shortened = (cell: Cell | undefined) => cleanLine(cellText(cell ?? '')).replace(/^(.{60}).+/u, '$1…');

function previewOf(row: StagedRow | undefined, sheets: FoundSheet[], { users }: Team): PreviewRow | [] {
  if (!row || row.outcome === 'example') return [];
  if (row.outcome === 'skipped') {
    const name = shortened(row.cells[sheets[row.sheet]?.columns.indexOf('customer_name') ?? -1]);
    return { place: placeOf(row.report), name, remarks: row.report.remarks };
  }
  const { entry } = row;
  const nameOf = (userId: number | undefined) => users.find(({ id }) => id === userId)?.name;
  const { report, date, lead_id } = entry;
  const common = { place: placeOf(report), date, agent: nameOf(lead_id), remarks: report.remarks };
  if (!isCase(entry)) return { ...common, name: entry.name, phone: entry.phone };
  const owed = owedSenOf(entry);
  return {
    ...common,
    name: entry.application.customer_name ?? '',
    ic: icOf(entry),
    status: entry.status,
    assignee: nameOf(entry.assignee_id),
    owed: owed ? senToDecimal(owed) : undefined,
  };
}

function presentSheet({ name, rows, is_read, headings, columns }: FoundSheet, examples: Cell[][]) {
  const examplesAt = (index: number) => [...new Set(examples.map((cells) => shortened(cells[index])))].filter(Boolean);
  return {
    ...{ name, rows, is_read },
    columns: headings.map((heading, index) => ({
      heading,
      means: columns[index] ?? null,
      examples: examplesAt(index).slice(0, EXAMPLES_SHOWN),
    })),
  };
}

async function rowsAt(db: Db, id: number, positions: number[]): Promise<Map<number, StagedRow>> {
  if (positions.length === 0) return new Map();
  const rows = await db
    .selectFrom('import_rows')
    .select(['position', 'content'])
    .where('import_id', '=', id)
    .where('position', 'in', positions)
    .orderBy('position')
    .execute();
  return new Map(rows.map(({ position, content }) => [position, JSON.parse(content)]));
}

/** What the master checks before confirming. */
export async function reviewOf(db: Db, stored: StoredImport): Promise<ImportReview | null> {
  const findings = stored.state === 'ready' && findingsOf(stored);
  if (!findings) return null;
  const { problem, is_csv, sheets, groups, sen } = { ...emptyTally(), ...findings };
  const { agent_id, encoding, month_first, takes_prospects } = choicesOf(stored);
  const team = await loadTeam(db);
  const rows = await rowsAt(db, stored.id, [
    ...Array(sheets.length * EXAMPLE_ROWS).keys(),
    ...Object.values(groups).flatMap(({ firstPositions }) => firstPositions),
  ]);
  const examplesOf = (sheet: number) =>
    [...rows.values()].flatMap((row) => (row.outcome === 'example' && row.sheet === sheet ? [row.cells] : []));
  const group = (name: PreviewGroup) => ({
    count: groups[name].count,
    first: groups[name].firstPositions.flatMap((position) => previewOf(rows.get(position), sheets, team)),
  });
  return {
    ...{ problem, is_csv, encoding, month_first, takes_prospects, agent_id },
    sheets: sheets.map((sheet, index) => presentSheet(sheet, examplesOf(index))),
    unknown: await standingOfUnknown(db, stored, team),
    users: team.users.map(({ id, name, branch_name, status, mayBeAssigned }) => ({
      ...{ id, name, branch: branch_name },
      is_active: status === 'active',
      may_be_assigned: mayBeAssigned,
    })),
    branches: team.branches,
    totals: {
      approved: senToDecimal(sen.approved),
      collected: senToDecimal(sen.collected),
      owed: senToDecimal(sen.owed),
    },
    preview: {
      cases: group('cases'),
      prospects: group('prospects'),
      remarked: group('remarked'),
      known: group('known'),
      skipped: group('skipped'),
    },
  };
}
