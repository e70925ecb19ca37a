import type { Application, FieldName } from '@/lib/domain/application/fields';
import type { CalendarDate } from '@/lib/domain/calendar';
import { deskLimits } from '@/lib/domain/desk/forms';
import { shareOf } from '@/lib/domain/fees/shares';
import { formatIc } from '@/lib/domain/ic';
import { limits } from '@/lib/domain/limits';
import { isPaidOut } from '@/lib/domain/pipeline';
import type { Status } from '@/lib/domain/statuses';
import { readAgreedFee, readAmount, readCaseDate, readDay } from './cells';
import type { RowReport } from './report';
import type { MeantCell, RowReader } from './row-reader';

export interface NewCase {
  report: RowReport;
  application: Partial<Application>;
  lead_id: number;
  /** By default its lead's. */
  branch_id?: number;
  assignee_id?: number;
  status: Status;
  date?: CalendarDate;
  approved_sen: number;
  fee_sen: number;
  agreed?: { sen: number } | { rate_bp: number };
  follow_up_on?: CalendarDate;
  follow_up_note?: string;
  /** The row's notes, and every value that did not fit its field, so that none is lost. */
  comment: string;
}

export const icOf = ({ application }: NewCase) => application.customer_id_card_no ?? '';

export function agreedSenOf({ agreed, approved_sen }: NewCase): number {
  return agreed && 'rate_bp' in agreed ? shareOf(approved_sen, agreed.rate_bp) : (agreed?.sen ?? 0);
}

/** As Owed will show it: a fee is due once the loan is paid out. */
export const owedSenOf = (found: NewCase) =>
  isPaidOut(found.status) ? Math.max(0, agreedSenOf(found) - found.fee_sen) : 0;

const isEssential = (column: string) => column === 'customer_name' || column === 'customer_id_card_no';

const intoLog = (why: string) => `goes into the log, not the field: ${why}`;

function readFormField(reader: RowReader, cell: MeantCell, name: FieldName, { application }: NewCase): void {
  const reading = reader.fieldIn(cell, name);
  if (reading.why !== undefined && !isEssential(name)) reader.setAside(cell, intoLog(reading.why));
  else Object.assign(application, { [name]: reader.needed(cell, reading) });
  // An IC that lacks a digit can look the same, so the admin is told.
  const ic = name === 'customer_id_card_no' && application[name];
  if (ic && /^\d{9,11}$/.test(cell.text)) {
    reader.report.remarks.push(`${cell.heading} ${cell.text} is read as ${formatIc(ic)}.`);
  }
}

function readCell(reader: RowReader, cell: MeantCell, found: NewCase): void {
  const { rules } = reader;
  const { column, text, value } = cell;
  const onlyOne = ([one, namesake]: { id: number }[], remark: string) =>
    one && !namesake ? one.id : reader.setAside(cell, remark);

  if (column === 'note') reader.notes.push(text);
  else if (column === 'status') {
    const [status] = rules.directory.status(text);
    found.status = reader.needed(cell, status ? { value: status } : { why: 'There is no such status' }) ?? 'new';
  } else if (column === 'date') found.date = reader.needed(cell, readCaseDate(text, rules));
  else if (column === 'approved_loan_amount') found.approved_sen = reader.needed(cell, readAmount(value)) ?? 0;
  else if (column === 'fee_collected') found.fee_sen = reader.needed(cell, readAmount(value)) ?? 0;
  else if (column === 'agreed_fee') found.agreed = reader.needed(cell, readAgreedFee(value));
  else if (column === 'agent') found.lead_id = reader.agentIn(cell, 'case')?.id ?? found.lead_id;
  else if (column === 'assignee') {
    const remark = 'is not one active user of a processing branch, so the case is unassigned';
    found.assignee_id = onlyOne(rules.directory.assignee(text), remark);
  } else if (column === 'branch') {
    found.branch_id = onlyOne(rules.directory.branch(text), "is not a branch, so the case goes to its agent's");
  } else if (column === 'follow_up') {
    const day = readDay(text, rules);
    found.follow_up_on = day.why === undefined ? day.value : reader.setAside(cell, intoLog(day.why));
  } else if (column !== 'follow_up_note') readFormField(reader, cell, column, found);
}

/**
 * Without its name, IC, status, date or amounts a row would be a wrong case, so it is skipped.
 * Any other value that cannot be read is kept in the case's log.
 */
export function readCase(reader: RowReader): NewCase {
  const found: NewCase = {
    report: reader.report,
    application: {},
    lead_id: reader.rules.fallback.id,
    status: 'new',
    approved_sen: 0,
    fee_sen: 0,
    comment: '',
  };
  for (const cell of reader.cells) {
    if (cell.text) readCell(reader, cell, found);
    else if (isEssential(cell.column)) reader.refuse(`${cell.heading} is empty.`);
  }
  if (!reader.cells.some(({ column }) => column === 'customer_id_card_no')) reader.refuse('It has no IC.');

  const note = reader.cells.find(({ column, text }) => column === 'follow_up_note' && text);
  if (note) {
    found.follow_up_note =
      found.follow_up_on && note.text.length <= deskLimits.note ? note.text : reader.setAside(note);
  }
  found.comment = reader.joinedNotes(limits.comment);
  return found;
}
