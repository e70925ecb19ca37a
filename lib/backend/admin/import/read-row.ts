import type { Application } from '@/lib/domain/application/fields';
import type { CalendarDate } from '@/lib/domain/calendar';
import { formatIc } from '@/lib/domain/ic';
import { limits } from '@/lib/domain/limits';
import type { Status } from '@/lib/domain/statuses';
import { cleanLine } from '@/lib/domain/text';
import type { Agent, Agents } from './agents';
import type { CaseTable } from './case-tables';
import { cellText, type Reading, readAmount, readCaseDate, readField } from './cells';
import type { DateRules } from './dates';
import { statusOf } from './meanings';
import type { RowReport } from './report';
import type { SheetRow } from './sheets/sheet';

export interface NewCase {
  report: RowReport;
  application: Partial<Application>;
  lead: Agent;
  status: Status;
  date?: CalendarDate;
  approved_sen: number;
  fee_sen: number;
  /** The row's notes, and every value that did not fit its field, so that none is lost. */
  comment: string;
}

const shown = (text: string) => `"${cleanLine(text).replace(/^(.{40}).+/u, '$1…')}"`;

function readStatus(text: string): Reading<Status> {
  const value = statusOf(text);
  return value ? { value } : { why: 'There is no such status' };
}

/**
 * Without its name, IC, status, date or amounts a row would be a wrong case, so it is skipped.
 * Any other value that cannot be read is kept in the case's log.
 */
export function readRow(table: CaseTable, row: SheetRow, agents: Agents, rules: DateRules): NewCase | RowReport {
  const report: RowReport = { sheet: table.sheet, row: row.number, outcome: 'taken', remarks: [] };
  const found: NewCase = {
    report,
    application: {},
    lead: agents.fallback,
    status: 'new',
    approved_sen: 0,
    fee_sen: 0,
    comment: '',
  };
  const faults: string[] = [];
  const notes: string[] = [];

  for (const [index, column] of table.columns.entries()) {
    const heading = table.headings[index];
    const cell = row.cells[index] ?? '';
    const text = column ? cellText(cell) : '';
    const isEssential = column === 'customer_name' || column === 'customer_id_card_no';
    if (isEssential && !text) faults.push(`${heading} is empty.`);
    if (!column || !text) continue;

    const needed = <Value>(reading: Reading<Value>) => {
      if (reading.why === undefined) return reading.value;
      faults.push(`${heading} ${shown(text)}: ${reading.why}.`);
      return undefined;
    };
    const setAside = (remark: string) => {
      report.remarks.push(`${heading} ${shown(text)} ${remark}.`);
      notes.push(`${heading}: ${text}`);
    };

    const value = typeof cell === 'number' ? cell : text;
    const amount = () => needed(readAmount(value)) ?? 0;

    if (column === 'note') notes.push(text);
    else if (column === 'status') found.status = needed(readStatus(text)) ?? 'new';
    else if (column === 'date') found.date = needed(readCaseDate(text, rules));
    else if (column === 'approved_loan_amount') found.approved_sen = amount();
    else if (column === 'fee_collected') found.fee_sen = amount();
    else if (column === 'agent') {
      const [agent, namesake] = agents.named(text);
      if (namesake) needed({ why: 'Several users have this name. Write the email instead' });
      else if (agent) found.lead = agent;
      else setAside(`is not a user, so the case goes to ${agents.fallback.name}`);
    } else {
      const reading = readField(column, value, rules);
      if (reading.why !== undefined && !isEssential) setAside(`goes into the log, not the field: ${reading.why}`);
      else Object.assign(found.application, { [column]: needed(reading) });
      // An IC that lacks a digit can look the same, so the admin is told.
      const ic = column === 'customer_id_card_no' && found.application[column];
      if (ic && /^\d{9,11}$/.test(text)) report.remarks.push(`${heading} ${text} is read as ${formatIc(ic)}.`);
    }
  }

  if (table.isCsv && row.cells.slice(table.columns.length).some(cellText)) {
    faults.unshift('It has more cells than there are headings. A cell that holds the separator needs quotation marks.');
  }
  found.comment = notes.join('\n');
  if (found.comment.length > limits.comment) faults.push(`Its notes are longer than ${limits.comment} characters.`);
  return faults.length > 0 ? { ...report, outcome: 'skipped', remarks: faults } : found;
}
