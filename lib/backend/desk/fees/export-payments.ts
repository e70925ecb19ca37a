import type { PassThrough } from 'node:stream';
import type { stream } from 'exceljs';
import { endpoints } from '@/lib/contract/table';
import type { Operation, StaffContext } from '../../platform/context';
import { fileResponse } from '../../platform/file-response';
import { streamed, untilDrained } from '../../platform/streams';
import { findPayments, type PaymentQuery } from './find-payments';

const text = { numFmt: '@' };
const whole = { numFmt: '0' };

const columns = {
  month: { header: 'Month', width: 10, style: text },
  date: { header: 'Date', width: 13, style: { numFmt: 'd mmm yyyy' } },
  branch: { header: 'Branch', width: 22, style: text },
  lead: { header: 'Lead', width: 28, style: text },
  assignee: { header: 'Assignee', width: 28, style: text },
  case_id: { header: 'Case', width: 9, style: whole },
  customer_name: { header: 'Client', width: 34, style: text },
  reference: { header: 'Reference', width: 22, style: text },
  amount: { header: 'Amount (RM)', width: 16, style: { numFmt: '#,##0.00' } },
};

type Column = keyof typeof columns;

function addSheet(workbook: stream.xlsx.WorkbookWriter, name: string, keys: Column[]) {
  const sheet = workbook.addWorksheet(name, { views: [{ state: 'frozen', ySplit: 1 }] });
  sheet.columns = keys.map((key) => ({ key, ...columns[key] }));
  sheet.getRow(1).font = { bold: true };
  return {
    add(values: Partial<Record<Column, unknown>> & { sen: number }) {
      const row = sheet.addRow({ ...values, amount: values.sen / 100 });
      // A shared style object lets the library look it up instead of working it out for every cell.
      for (const key of keys) row.getCell(key).style = columns[key].style;
      row.commit();
    },
    commit: () => sheet.commit(),
  };
}

/** Keyed so that they sort by month and name, while two leads of one name stay apart. */
type Totals = Map<string, { month: string; branch: string; lead: string; sen: number }>;

async function writeWorkbook(context: StaffContext, query: PaymentQuery, output: PassThrough): Promise<void> {
  // Loaded on first use, because it is large and exports are rare.
  const { default: excel } = await import('exceljs');
  const workbook = new excel.stream.xlsx.WorkbookWriter({ stream: output, useStyles: true });
  const byLead: Totals = new Map();
  const byBranch: Totals = new Map();

  const payments = addSheet(workbook, 'Payments', Object.keys(columns) as Column[]);
  for await (const batch of findPayments(context, query)) {
    for (const { paid_on, amount_sen: sen, ...payment } of batch) {
      const { branch, lead, lead_id } = payment;
      const month = paid_on.slice(0, 7);
      const count = (totals: Totals, key: string) =>
        totals.set(key, { month, branch, lead, sen: sen + (totals.get(key)?.sen ?? 0) });
      count(byLead, `${month}\n${branch}\n${lead}\n${lead_id}`);
      count(byBranch, `${month}\n${branch}`);
      payments.add({ ...payment, month, date: new Date(paid_on), sen });
    }
    await untilDrained(output);
    if (output.destroyed) return;
  }
  payments.commit();

  function addTotals(name: string, keys: Column[], totals: Totals) {
    const sheet = addSheet(workbook, name, keys);
    for (const [, total] of [...totals].sort(([a], [b]) => (a < b ? -1 : 1))) sheet.add(total);
    sheet.commit();
  }
  addTotals('By lead', ['month', 'branch', 'lead', 'amount'], byLead);
  addTotals('By branch', ['month', 'branch', 'amount'], byBranch);
  await workbook.commit();
}

export const exportPayments: Operation<'GET /payments/toExcel'> = async (context, { query }) => {
  const workbook = streamed(context, (output) => writeWorkbook(context, query, output));
  const { mediaType } = endpoints['GET /payments/toExcel'].answer;
  return fileResponse(workbook, { name: 'payments.xlsx', mediaType });
};
