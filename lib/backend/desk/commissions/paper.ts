import type { Statement } from '@/lib/contract/endpoints/desk/commissions';
import { formatDate, formatMonth } from '@/lib/domain/calendar';
import { partLabels } from '@/lib/domain/fees/commissions';
import { formatPercent } from '@/lib/domain/fees/terms';
import { formatRinggit } from '@/lib/domain/money';
import { letterheadOf } from '../../firm/business/letterhead';
import { readSettings } from '../../firm/business/settings';
import { type Operation, today } from '../../platform/context';
import type { Part } from '../../platform/pdf/papers/paper';
import { pdfResponse, printPaper } from '../../platform/pdf/papers/print';
import { askerOf } from '../../platform/pool/turns';
import { statementOf } from './statement';

const columns = [
  { header: 'Paid on', share: 4 },
  { header: 'Case', share: 3 },
  { header: 'As', share: 3 },
  { header: 'Fee paid', share: 5, isAmount: true },
  { header: 'Rate', share: 3, isAmount: true },
  { header: 'Commission', share: 5, isAmount: true },
];

function partsOf({ name, month, paid_on, paid_by, lines, total, year_total }: Statement, day: string): Part[] {
  const state = paid_on
    ? `Paid on ${formatDate(paid_on)}, marked by ${paid_by}`
    : `Not yet paid. As it stood on ${formatDate(day)}`;
  const rows = lines.map((line) => [
    formatDate(line.paid_on),
    `#${line.case_id}`,
    partLabels[line.part],
    formatRinggit(line.fee),
    formatPercent(line.percent),
    formatRinggit(line.amount),
  ]);
  return [
    {
      facts: [
        ['For', name],
        ['Month', formatMonth(month)],
        ['Status', state],
      ],
    },
    { columns, rows },
    { sums: [[`Total for ${formatMonth(month)}`, formatRinggit(total)]] },
    { facts: [[`${month.slice(0, 4)} up to this month`, formatRinggit(year_total)]] },
    {
      text: 'Fees are without service tax. A negative line takes back the share of a payment that was cancelled or corrected.',
      isSmall: true,
    },
  ];
}

export const downloadStatement: Operation<'GET /commissions/{id}/{month}/pdf'> = async (context, { params }) => {
  const paper = {
    title: 'Commission Statement',
    reference: formatMonth(params.month),
    firm: letterheadOf(await readSettings(context.db)),
    language: 'en',
    madeAt: context.now(),
    parts: partsOf(await statementOf(context, params), today(context)),
  };
  return pdfResponse(await printPaper(context, askerOf(context), paper), `commission_${params.id}_${params.month}.pdf`);
};
