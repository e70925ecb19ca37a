import { importLimits, type MatchedColumn, matchedColumns } from '@/lib/domain/import';
import { limits } from '@/lib/domain/limits';
import { cleanLine } from '@/lib/domain/text';
import type { CaseTable } from '../case-tables';
import { cellText } from '../cells';
import { type Directory, matchKey } from '../directory';
import type { Cell } from '../sheets/sheet';
import type { FileFindings } from './stored';

function countCells(tables: CaseTable[], kind: MatchedColumn): Map<Cell, number> {
  const counts = new Map<Cell, number>();
  for (const { columns, rows } of tables.filter(({ columns }) => columns.includes(kind))) {
    const index = columns.indexOf(kind);
    for (const { cells } of rows) counts.set(cells[index] ?? '', (counts.get(cells[index] ?? '') ?? 0) + 1);
  }
  return counts;
}

/** The commonest texts that mean nothing in the portal, or several things. "KIV" and "kiv" are one. */
export function findUnknown(tables: CaseTable[], directory: Directory): FileFindings['unknown'] {
  return matchedColumns.flatMap((kind) => {
    const unknown = new Map<string, FileFindings['unknown'][number]>();
    for (const [cell, rows] of countCells(tables, kind)) {
      const text = cellText(cell);
      if (!text || text.length > limits.name || directory[kind](text).length === 1) continue;
      const earlier = unknown.get(matchKey(kind, text)) ?? { kind, text: cleanLine(text), rows: 0 };
      unknown.set(matchKey(kind, text), { ...earlier, rows: earlier.rows + rows });
    }
    return [...unknown.values()].sort((a, b) => b.rows - a.rows).slice(0, importLimits.unknownValues);
  });
}
