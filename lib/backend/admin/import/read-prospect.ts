import type { CalendarDate } from '@/lib/domain/calendar';
import { deskLimits } from '@/lib/domain/desk/forms';
import { isCancelled } from '@/lib/domain/pipeline';
import { statusLabel } from '@/lib/domain/statuses';
import { readAmount, readCaseDate, readDay } from './cells';
import type { RowReport } from './report';
import type { MeantCell, RowReader } from './row-reader';

export interface NewProspect {
  report: RowReport;
  name: string;
  phone: string;
  lead_id: number;
  date?: CalendarDate;
  callback_on?: CalendarDate;
  lost_reason?: string;
  /** The row's notes, and every value for which a prospect has no field. */
  note: string;
}

export const isProspectRow = (reader: RowReader) =>
  reader.rules.takesProspects && !reader.textOf('customer_id_card_no') && reader.textOf('customer_phone') !== '';

function readLead(reader: RowReader, cell: MeantCell): number | undefined {
  const agent = reader.agentIn(cell, 'prospect');
  if (!agent || agent.status === 'active') return agent?.id;
  return reader.setAside(cell, `has left, so the prospect goes to ${reader.rules.fallback.name}`);
}

function readCell(reader: RowReader, cell: MeantCell, found: NewProspect): void {
  const { rules } = reader;
  const { column, text, value } = cell;
  if (column === 'customer_name') found.name = String(reader.needed(cell, reader.fieldIn(cell, column)));
  else if (column === 'customer_phone') found.phone = String(reader.needed(cell, reader.fieldIn(cell, column)));
  else if (column === 'note' || column === 'follow_up_note') reader.notes.push(text);
  else if (column === 'date') found.date = reader.needed(cell, readCaseDate(text, rules));
  else if (column === 'agent') found.lead_id = readLead(reader, cell) ?? found.lead_id;
  else if (column === 'follow_up') {
    const day = readDay(text, rules);
    found.callback_on = day.why === undefined ? day.value : reader.setAside(cell, `goes into the note: ${day.why}`);
  } else if (column === 'status') {
    const [status] = rules.directory.status(text);
    found.lost_reason = status && isCancelled(status) ? statusLabel(status) : reader.setAside(cell);
  } else if (column === 'fee_collected' || column === 'agreed_fee') {
    // In a prospect's note, the money would be missing from the books.
    const amount = readAmount(value);
    if (amount.why !== undefined || amount.value > 0) reader.needed(cell, { why: 'A row with a fee needs an IC' });
  } else reader.setAside(cell);
}

export function readProspect(reader: RowReader): NewProspect {
  const { report, rules } = reader;
  const found: NewProspect = { report, name: '', phone: '', lead_id: rules.fallback.id, note: '' };
  report.isProspect = true;
  for (const cell of reader.cells) {
    if (cell.text) readCell(reader, cell, found);
    else if (cell.column === 'customer_name') reader.refuse(`${cell.heading} is empty.`);
  }
  found.note = reader.joinedNotes(deskLimits.note);
  return found;
}
