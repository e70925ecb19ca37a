import { type BillingKind, billingNumber, methodLabels } from '@/lib/domain/fees/billing';
import { less, sumOf, type Taxed } from '@/lib/domain/fees/tax';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import type { Column, Piece } from '../../platform/workbook/sheets';
import { workbookResponse } from '../../platform/workbook/workbook-response';
import { amountsOf } from './books';
import { namedOn, printedOf, type StoredDocument } from './tables';
import { billingWords } from './wording';

const DOCUMENTS_PER_BATCH = 200;

const amountColumns: Column[] = [
  { header: 'Fee (RM)', key: 'fee', width: 15, format: 'money' },
  { header: 'Service tax (RM)', key: 'tax', width: 17, format: 'money' },
  { header: 'Total (RM)', key: 'total', width: 15, format: 'money' },
];

const columnsWith = (...own: Column[]): Column[] => [
  { header: 'Number', key: 'number', width: 13 },
  { header: 'Date', key: 'issued_on', width: 13, format: 'date' },
  { header: 'Case', key: 'case_id', width: 9, format: 'whole' },
  { header: 'Name', key: 'name', width: 34 },
  { header: 'Payer', key: 'payer', width: 9 },
  ...amountColumns,
  ...own,
];

const sheets: Record<BillingKind, Piece> = {
  invoice: { sheet: 'Invoices', columns: columnsWith({ header: 'Due', key: 'due_on', width: 13, format: 'date' }) },
  receipt: {
    sheet: 'Receipts',
    columns: columnsWith(
      { header: 'Paid on', key: 'paid_on', width: 13, format: 'date' },
      { header: 'Method', key: 'method', width: 15 },
      { header: 'Reference', key: 'reference', width: 22 },
      { header: 'Invoice', key: 'refers_to', width: 13 },
    ),
  },
  credit_note: {
    sheet: 'Credit notes',
    columns: columnsWith(
      { header: 'Credits', key: 'refers_to', width: 13 },
      { header: 'Reason', key: 'reason', width: 44 },
    ),
  },
};

const inRinggit = ({ fee, tax }: Taxed) => ({ fee: fee / 100, tax: tax / 100, total: (fee + tax) / 100 });

function rowOf(document: StoredDocument) {
  const { issued_on, case_id, payer, due_on } = document;
  const { paid_on = null, method, refers_to = null, cause } = printedOf(document);
  const party = namedOn(document);
  return {
    ...{ issued_on, case_id, payer, due_on, paid_on, refers_to },
    ...inRinggit(amountsOf(document)),
    number: billingNumber(document),
    name: party.name,
    method: method ? methodLabels[method] : null,
    reference: party.reference ?? null,
    reason: party.reason ?? (cause ? billingWords.en.causes[cause] : null),
  };
}

async function* issuedIn(db: Db, month: string, kind: BillingKind) {
  for (let last = 0; ; ) {
    const batch = await db
      .selectFrom('billing_documents as document')
      .leftJoin('billing_documents as credited', 'credited.id', 'document.credits_id')
      .selectAll('document')
      .select('credited.kind as credited_kind')
      .where('document.kind', '=', kind)
      .where((eb) => eb.between('document.issued_on', `${month}-01`, `${month}-31`))
      .where('document.number', '>', last)
      .orderBy('document.number')
      .limit(DOCUMENTS_PER_BATCH)
      .execute();
    const end = batch.at(-1);
    if (!end) return;
    last = end.number;
    yield batch;
  }
}

async function* monthSheets(db: Db, month: string): AsyncGenerator<Piece> {
  const sums = new Map<string, Taxed>();
  const sumOfKind = (key: string) => sums.get(key) ?? sumOf([]);
  for (const kind of Object.keys(sheets) as BillingKind[]) {
    yield sheets[kind];
    for await (const batch of issuedIn(db, month, kind)) {
      for (const document of batch) {
        const key = document.credited_kind ? `credited ${document.credited_kind}` : kind;
        sums.set(key, sumOf([sumOfKind(key), amountsOf(document)]));
      }
      yield { rows: batch.map(rowOf) };
    }
  }
  const lines = (kind: BillingKind, issued: string, net: string) => [
    { line: issued, ...inRinggit(sumOfKind(kind)) },
    { line: `Less credit notes on ${issued.toLowerCase()}`, ...inRinggit(sumOfKind(`credited ${kind}`)) },
    { line: net, ...inRinggit(less(sumOfKind(kind), sumOfKind(`credited ${kind}`))) },
  ];
  yield { sheet: 'Tax', columns: [{ header: `Issued in ${month}`, key: 'line', width: 32 }, ...amountColumns] };
  yield { rows: lines('invoice', 'Invoices', 'Invoiced') };
  yield { rows: lines('receipt', 'Receipts', 'Received') };
}

export const exportMonth: Operation<'GET /billing/toExcel'> = async (context, { query: { month } }) =>
  workbookResponse(context, `billing_${month}.xlsx`, monthSheets(context.db, month));
