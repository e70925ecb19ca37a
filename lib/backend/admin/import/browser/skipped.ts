import { ApiError } from '@/lib/contract/errors';
import { importLimits } from '@/lib/domain/import';
import type { Operation } from '../../../platform/context';
import type { Db } from '../../../platform/database/database';
import type { Column, Piece } from '../../../platform/workbook/sheets';
import { workbookResponse } from '../../../platform/workbook/workbook-response';
import type { StoredImport } from '../tables';
import { type FoundSheet, findImport, findingsOf, type Staged, WHY_SKIPPED } from './stored';

const ROWS_PER_READ = 500;

export const hasSkippedRows = ({ state, skipped, findings }: StoredImport) =>
  skipped > 0 && findings !== null && ['ready', 'importing', 'done', 'stopped'].includes(state);

/** The file's own headings follow two that no import reads, so the mended rows can go in as they are. */
function startSheet({ name, headings, width }: FoundSheet, index: number): Piece {
  const own = Array.from({ length: Math.min(width, importLimits.columns) }, (_, at) => ({
    header: headings[at] ?? '',
    key: `cell${at}`,
    width: 20,
  }));
  const columns: Column[] = [
    { header: 'Row', key: 'row', width: 8, format: 'whole' },
    { header: WHY_SKIPPED, key: 'why', width: 60 },
    ...own,
  ];
  // Numbered and plain, since a workbook refuses some names and two alike.
  const sheet = name === null ? 'Skipped rows' : `${index + 1} ${name.replace(/[^\p{L}\p{N}]+/gu, ' ')}`;
  return { sheet: sheet.slice(0, 31).trim(), columns };
}

async function* piecesOf(db: Db, id: number, sheets: FoundSheet[]): AsyncGenerator<Piece> {
  const skipped = db
    .selectFrom('import_rows')
    .select(['position', 'content'])
    .where((eb) => eb.and({ import_id: id, outcome: 'skipped' }))
    .orderBy('position')
    .limit(ROWS_PER_READ);
  let started: number | undefined;
  for (let after: number | undefined = -1; after !== undefined; ) {
    const stored: { position: number; content: string }[] = await skipped.where('position', '>', after).execute();
    const rows = stored.map(({ content }): Staged<'skipped'> => JSON.parse(content));
    for (const [index, sheet] of sheets.entries()) {
      const ofSheet = rows.filter((row) => row.sheet === index);
      if (ofSheet.length === 0) continue;
      if (started !== index) yield startSheet(sheet, index);
      started = index;
      yield {
        rows: ofSheet.map(({ report, cells }) => ({
          row: report.row,
          why: report.remarks.join(' '),
          ...Object.fromEntries(cells.map((cell, at) => [`cell${at}`, cell === '' ? null : cell])),
        })),
      };
    }
    after = stored.at(-1)?.position;
  }
  // An erasure may have taken them all, and a workbook needs a sheet.
  if (started === undefined && sheets[0]) yield startSheet(sheets[0], 0);
}

export const downloadSkipped: Operation<'GET /imports/{id}/skipped'> = async (context, { params: { id } }) => {
  const stored = await findImport(context.db, id);
  if (!hasSkippedRows(stored)) {
    throw new ApiError(
      'not_found',
      `This import has no skipped rows. They are kept for ${importLimits.skippedDays} days`,
    );
  }
  return workbookResponse(
    context,
    `skipped_rows_${id}.xlsx`,
    piecesOf(context.db, id, findingsOf(stored)?.sheets ?? []),
  );
};
