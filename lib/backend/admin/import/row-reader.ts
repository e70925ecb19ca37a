import { type FieldName, fields } from '@/lib/domain/application/fields';
import type { Column } from '@/lib/domain/import';
import { cleanLine } from '@/lib/domain/text';
import type { CaseTable } from './case-tables';
import { cellText, type Reading, readField } from './cells';
import type { DateRules } from './dates';
import type { Directory } from './directory';
import type { RowReport } from './report';
import { firstOfSeveralPhones } from './several-phones';
import type { Cell, SheetRow } from './sheets/sheet';
import type { Member } from './team';

/** How the rows of one file are read. */
export interface RowRules extends DateRules {
  directory: Directory;
  /** Leads a row that names no known agent. */
  fallback: Member;
  takesProspects: boolean;
}

export interface MeantCell {
  column: Column;
  heading: string;
  text: string;
  /** A number where the workbook holds one with a fraction, and otherwise the text. */
  value: Cell;
}

const shown = (text: string) => `"${cleanLine(text).replace(/^(.{40}).+/u, '$1…')}"`;

/** Gathers what is wrong with one row, and what must go into its notes so that nothing is lost. */
export class RowReader {
  readonly report: RowReport;
  readonly cells: MeantCell[];
  readonly notes: string[] = [];
  private readonly faults: string[] = [];

  constructor(
    { sheet, columns, headings, isCsv }: CaseTable,
    row: SheetRow,
    readonly rules: RowRules,
  ) {
    this.report = { sheet, row: row.number, outcome: 'taken', remarks: [] };
    this.cells = columns.flatMap((column, index) => {
      if (!column) return [];
      const cell = row.cells[index] ?? '';
      const text = cellText(cell);
      return { column, heading: headings[index] ?? '', text, value: typeof cell === 'number' ? cell : text };
    });
    if (isCsv && row.cells.slice(columns.length).some(cellText)) {
      this.refuse('It has more cells than there are headings. A cell that holds the separator needs quotation marks.');
    }
  }

  textOf(column: Column): string {
    return this.cells.find((cell) => cell.column === column)?.text ?? '';
  }

  refuse(fault: string): void {
    this.faults.push(fault);
  }

  /** Without this value the row is skipped. */
  needed<Value>({ heading, text }: MeantCell, reading: Reading<Value>): Value | undefined {
    if (reading.why === undefined) return reading.value;
    this.refuse(`${heading} ${shown(text)}: ${reading.why}.`);
    return undefined;
  }

  setAside({ heading, text }: MeantCell, remark?: string): undefined {
    if (remark) this.report.remarks.push(`${heading} ${shown(text)} ${remark}.`);
    this.notes.push(`${heading}: ${text}`);
  }

  /** Of several phone numbers the field takes the first, and the notes keep them all. */
  fieldIn(cell: MeantCell, name: FieldName): ReturnType<typeof readField> {
    const read = (value: Cell) => readField(name, value, this.rules);
    const reading = read(cell.value);
    if (reading.why === undefined || !['phone', 'officePhone'].includes(fields[name].kind)) return reading;
    const first = firstOfSeveralPhones(cell.text, read);
    if (!first) return reading;
    this.setAside(cell, 'holds several numbers. The first is taken, and all are noted');
    return { value: first };
  }

  /** The one user whom the cell names, if any. */
  agentIn(cell: MeantCell, thing: 'case' | 'prospect'): Member | undefined {
    const [agent, namesake] = this.rules.directory.agent(cell.text);
    if (namesake) return this.needed<Member>(cell, { why: 'Several users have this name. Write the email instead' });
    return agent ?? this.setAside(cell, `is not a user, so the ${thing} goes to ${this.rules.fallback.name}`);
  }

  joinedNotes(limit: number): string {
    const joined = this.notes.join('\n');
    if (joined.length > limit) this.refuse(`Its notes are longer than ${limit} characters.`);
    return joined;
  }

  /** The report of a row that is skipped. */
  refusal(): RowReport | undefined {
    return this.faults.length > 0 ? { ...this.report, outcome: 'skipped', remarks: this.faults } : undefined;
  }
}
