import { Command } from 'commander';
import type { ImportOptions } from '@/lib/backend/admin/import/import-cases';
import { type ImportReport, placeOf, type RowReport } from '@/lib/backend/admin/import/report';
import { createLog, explained, openBuiltInBackend } from '../open-backend';
import { counted, showProgress } from '../progress';
import { readEnvironment } from '../settings/env-file';
import { readSettings } from '../settings/settings';

function describeRow(row: RowReport, dryRun?: boolean): string {
  const asCase = row.caseId ? `taken as case #${row.caseId}` : 'would be taken';
  const taken = row.isProspect ? `${dryRun ? 'would be taken' : 'taken'} as a prospect` : asCase;
  const outcome = { taken, known: 'already there', skipped: 'skipped' }[row.outcome];
  return [`${placeOf(row)}: ${outcome}.`, ...row.remarks].join(' ');
}

/** The rows come first, so that a long report ends with what matters most. */
function describeImport({ tables, otherSheets, rows }: ImportReport, dryRun?: boolean): string[] {
  const count = (outcome: RowReport['outcome']) =>
    rows.filter((row) => row.outcome === outcome).length.toLocaleString('en');
  const columns = tables.flatMap(({ sheet, read, ignored }) => {
    const of = sheet ? ` of ${sheet}` : '';
    const names = read.map(({ heading, as }) =>
      heading.toLowerCase() === as.toLowerCase() ? heading : `${heading} (${as})`,
    );
    return [
      `Columns${of} read: ${names.join(', ')}`,
      ...(ignored.length > 0 ? [`Columns${of} not read: ${ignored.join(', ')}`] : []),
    ];
  });
  return [
    ...rows.map((row) => describeRow(row, dryRun)),
    '',
    ...columns,
    ...otherSheets.map((sheet) => `Sheet ${sheet} not read: it has no name and IC columns`),
    `${counted(rows.length, 'row')}: ${count('taken')} ${dryRun ? 'would be taken' : 'taken'}, ${count('known')} already there, ${count('skipped')} skipped.`,
    ...(dryRun ? ['This was a dry run. Nothing was changed.'] : []),
  ];
}

async function importFile(file: string, options: ImportOptions): Promise<void> {
  const settings = readSettings(readEnvironment());
  const backend = await openBuiltInBackend(settings, createLog(settings));
  try {
    const report = await backend
      .importCases(file, { ...options, progress: showProgress })
      .catch(explained('The import did not finish. Run it again, and it adds only the rest.'));
    console.log(describeImport(report, options.dryRun).join('\n'));
    if (report.rows.some(({ outcome }) => outcome === 'skipped')) process.exitCode = 2;
  } finally {
    await backend.close();
  }
}

export const importCommand = new Command('import')
  .description('add the cases in a spreadsheet, notifying nobody; exits with 2 if it skipped a row')
  .argument('<file>', 'a CSV or xlsx file with at least a name and an IC column')
  .requiredOption('--agent <email>', 'who leads the cases whose row names no known agent')
  .option('--full', 'also read branch, assignee, salary, agreed fee, follow-up and prospects, and allow an undo')
  .option('--dry-run', 'report what would happen, and change nothing')
  .option('--month-first', 'read 03/04/2024 as 4 March')
  .option('--encoding <name>', 'of a CSV file that is not UTF-8, UTF-16 or Windows-1252, like gbk or big5')
  .action(importFile);
