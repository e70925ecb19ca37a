import { type Rules, refused } from '@/components/forms/rules';
import type { ImportReview } from '@/lib/contract/endpoints/admin/import';
import { type Column, columnLabels, type Encoding, meantTwice, namesPeople } from '@/lib/domain/import';
import type { Entries } from './use-step-form';

export const readField = (sheet: number) => `sheet-${sheet}`;

export const columnField = (sheet: number, column: number) => `sheet-${sheet}-${column}`;

export const ticked = (isOn: boolean) => (isOn ? '1' : '');

export function entriesOf({ sheets, agent_id, encoding, month_first, takes_prospects }: ImportReview): Entries {
  const ofSheets = sheets.flatMap(({ is_read, columns }, sheet) => [
    [readField(sheet), ticked(is_read || sheets.length === 1)],
    ...columns.map(({ means }, column) => [columnField(sheet, column), means ?? '']),
  ]);
  return {
    ...Object.fromEntries(ofSheets),
    agent_id: String(agent_id),
    encoding: encoding ?? '',
    month_first: ticked(month_first),
    takes_prospects: ticked(takes_prospects),
  };
}

const chosenSheets = ({ sheets }: ImportReview, entries: Entries) =>
  sheets.map(({ columns }, sheet) => ({
    is_read: Boolean(entries[readField(sheet)]),
    columns: columns.map((_, column) => (entries[columnField(sheet, column)] || null) as Column | null),
  }));

export function rulesOf(review: ImportReview, entries: Entries): Rules {
  const sheets = chosenSheets(review, entries);
  const rules: Rules = {};
  for (const [sheet, { is_read, columns }] of sheets.entries()) {
    const twice = meantTwice(columns);
    if (is_read && twice) {
      rules[columnField(sheet, columns.lastIndexOf(twice))] = refused(
        `Only one column can be read as ${columnLabels[twice]}`,
      );
    } else if (is_read && !namesPeople(columns)) {
      const complaint = 'One column must be read as the full name, and one as the IC or the phone';
      rules[columnField(sheet, Math.max(0, columns.indexOf(null)))] = refused(complaint);
    }
  }
  if (sheets.length > 0 && !sheets.some(({ is_read }) => is_read))
    rules[readField(0)] = refused('Please choose a sheet');
  return rules;
}

export function changesOf(review: ImportReview, entries: Entries, touched: string[]) {
  return {
    ...(touched.some((name) => name.startsWith('sheet')) && { sheets: chosenSheets(review, entries) }),
    ...(touched.includes('agent_id') && { agent_id: Number(entries.agent_id) }),
    ...(touched.includes('encoding') && { encoding: (entries.encoding || null) as Encoding | null }),
    ...(touched.includes('month_first') && { month_first: Boolean(entries.month_first) }),
    ...(touched.includes('takes_prospects') && { takes_prospects: Boolean(entries.takes_prospects) }),
  };
}
