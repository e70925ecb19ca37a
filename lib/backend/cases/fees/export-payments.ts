import type { Operation, StaffContext } from '../../platform/context';
import type { Column, Piece } from '../../platform/workbook/sheets';
import { workbookResponse } from '../../platform/workbook/workbook-response';
import { findPayments, type PaymentQuery } from './find-payments';

const columns: Column[] = [
  { header: 'Month', key: 'month', width: 10 },
  { header: 'Date', key: 'paid_on', width: 13, format: 'date' },
  { header: 'Branch', key: 'branch', width: 22 },
  { header: 'Lead', key: 'lead', width: 28 },
  { header: 'Assignee', key: 'assignee', width: 28 },
  { header: 'Case', key: 'case_id', width: 9, format: 'whole' },
  { header: 'Client', key: 'customer_name', width: 34 },
  { header: 'Reference', key: 'reference', width: 22 },
  { header: 'Amount (RM)', key: 'amount', width: 16, format: 'money' },
  { header: 'Payment', key: 'id', width: 10, format: 'whole' },
  { header: 'Cancels payment', key: 'reverses_id', width: 17, format: 'whole' },
];

/** Keyed so that they sort by month and name, while two leads of one name stay apart. */
type Totals = Map<string, { month: string; branch: string; lead: string; sen: number }>;

function* totalsSheet(sheet: string, keys: string[], totals: Totals): Generator<Piece> {
  yield { sheet, columns: columns.filter(({ key }) => keys.includes(key)) };
  const sorted = [...totals].sort(([a], [b]) => (a < b ? -1 : 1));
  yield { rows: sorted.map(([, total]) => ({ ...total, amount: total.sen / 100 })) };
}

async function* paymentSheets(context: StaffContext, query: PaymentQuery): AsyncGenerator<Piece> {
  const byLead: Totals = new Map();
  const byBranch: Totals = new Map();

  yield { sheet: 'Payments', columns };
  for await (const batch of findPayments(context, query)) {
    const rows = batch.map((payment) => ({
      ...payment,
      month: payment.paid_on.slice(0, 7),
      amount: payment.amount_sen / 100,
    }));
    for (const { month, branch, lead, lead_id, amount_sen } of rows) {
      const count = (totals: Totals, key: string) =>
        totals.set(key, { month, branch, lead, sen: amount_sen + (totals.get(key)?.sen ?? 0) });
      count(byLead, `${month}\n${branch}\n${lead}\n${lead_id}`);
      count(byBranch, `${month}\n${branch}`);
    }
    yield { rows };
  }
  yield* totalsSheet('By lead', ['month', 'branch', 'lead', 'amount'], byLead);
  yield* totalsSheet('By branch', ['month', 'branch', 'amount'], byBranch);
}

export const exportPayments: Operation<'GET /payments/toExcel'> = async (context, { query }) =>
  workbookResponse(context, 'payments.xlsx', paymentSheets(context, query));
