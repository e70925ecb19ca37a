import { ApiError } from '@/lib/contract/errors';
import { formatDateIn } from '@/lib/domain/calendar';
import { billingNumber } from '@/lib/domain/fees/billing';
import { shareOf } from '@/lib/domain/fees/shares';
import { formatBp } from '@/lib/domain/fees/terms';
import { formatSen } from '@/lib/domain/money';
import { fillTemplate } from '@/lib/domain/text';
import type { Context } from '../../platform/context';
import type { Paper, Part } from '../../platform/pdf/papers/paper';
import { pdfResponse, printPaper } from '../../platform/pdf/papers/print';
import { askerOf } from '../../platform/pool/turns';
import { namedOn, printedOf, type StoredDocument } from './tables';
import { billingWords } from './wording';

type Line = [label: string, value: string | false | null | undefined];

const filled = (lines: Line[]) => lines.filter((line): line is [string, string] => Boolean(line[1]));

const lines = (...texts: (string | null | undefined)[]) => texts.filter(Boolean).join('\n');

/** Made from the row alone, so that nothing which happens later changes it. */
function paperOf(document: StoredDocument): Paper {
  const { kind, fee_sen, tax_sen, due_on, issued_on } = document;
  const { firm, language, tax_bp, tax_number, refers_to, account, share, paid_sen, paid_on, method, left_sen, cause } =
    printedOf(document);
  const party = namedOn(document);
  const words = billingWords[language];
  const total = fee_sen + tax_sen;
  // A fee that was partly paid before the tax began has less than the rate.
  const isAtRate = Math.abs(shareOf(fee_sen, tax_bp) - tax_sen) <= 1;

  const facts = filled([
    [words.parties[kind], lines(party.name, party.address)],
    [words.client, party.client],
    [words.date, formatDateIn(language, issued_on)],
    [words.dueOn, due_on && formatDateIn(language, due_on)],
    [words.paidOn, paid_on && formatDateIn(language, paid_on)],
    [words.method, method && words.methods[method]],
    [words.reference, party.reference],
    [words.refersTo, refers_to],
    [words.reason, cause && lines(words.causes[cause], party.reason)],
    [words.taxNumber, tax_sen > 0 && tax_number],
  ]);
  const service = [
    fillTemplate(words.service, { case: document.case_id }),
    share &&
      `(${fillTemplate(words.share, { percent: formatBp(share.rate_bp), loan: formatSen(share.approved_sen) })})`,
  ];
  const rows = filled([
    [service.filter(Boolean).join(' '), formatSen(fee_sen)],
    [isAtRate ? `${words.tax} ${formatBp(tax_bp)}` : words.tax, tax_sen > 0 && formatSen(tax_sen)],
  ]);
  const sums = filled([
    [words.totals[kind], formatSen(total)],
    [words.paid, paid_sen ? formatSen(paid_sen) : null],
    [words.toPay, paid_sen ? formatSen(total - paid_sen) : null],
  ]);
  const payTo = filled([
    [words.bank, account?.bank_name],
    [words.accountName, account?.account_name],
    [words.accountNumber, account?.account_number],
  ]);
  const howToPay: Part[] = [
    { heading: words.howToPay },
    { facts: [...payTo, [words.reference, billingNumber(document)]] },
  ];
  const parts: Part[] = [
    { facts },
    {
      columns: [
        { header: words.description, share: 3 },
        { header: words.amount, share: 1, isAmount: true },
      ],
      rows,
    },
    { sums },
    { facts: filled([[words.left, left_sen !== undefined && formatSen(left_sen)]]) },
    ...(payTo.length > 0 && total > (paid_sen ?? 0) ? howToPay : []),
    { text: words.note, isSmall: true },
  ];
  return {
    title: words.titles[kind],
    reference: billingNumber(document),
    firm,
    language,
    madeAt: document.created_at,
    parts,
  };
}

export const documentFileName = (document: StoredDocument) => `${billingNumber(document)}.pdf`;

export const documentPdf = (context: Context, document: StoredDocument) =>
  printPaper(context, askerOf(context), paperOf(document));

export async function documentResponse(context: Context, documents: StoredDocument[], id: number): Promise<Response> {
  const document = documents.find((one) => one.id === id);
  if (!document) throw new ApiError('not_found', 'There is no such document');
  return pdfResponse(await documentPdf(context, document), documentFileName(document));
}
