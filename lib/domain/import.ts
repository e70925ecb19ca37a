import type { FieldName, MoneyField } from './application/fields';
import { fieldLabels, moneyLabels } from './application/labels';

export const importLimits = {
  bytes: 50 * 1024 * 1024,
  rows: 200_000,
  /** In base64, a part still fits a JSON body. */
  partBytes: 180 * 1024,
  sheets: 30,
  columns: 200,
  /** How many unknown values of one kind are offered for matching. */
  unknownValues: 100,
  abandonedHours: 24,
  skippedDays: 7,
} as const;

export const FILE_TOO_LARGE = 'The file is larger than the limit of 50 MB. Please split it.';

export const partCount = (bytes: number) => Math.ceil(bytes / importLimits.partBytes);

/** The browser reads these, and the command with `--full`. */
export const fullColumnLabels = {
  branch: 'Branch',
  assignee: 'Assignee',
  agreed_fee: 'Agreed fee',
  follow_up: 'Follow-up date',
  follow_up_note: 'Follow-up note',
};

export const basicColumnLabels: Record<FieldName | MoneyField | 'agent' | 'status' | 'date' | 'note', string> = {
  ...fieldLabels,
  ...moneyLabels,
  agent: 'Agent',
  status: 'Status',
  date: 'Date',
  note: 'Note',
};

export const columnLabels = { ...basicColumnLabels, ...fullColumnLabels };

/** What a column of a spreadsheet can be read as. */
export type Column = keyof typeof columnLabels;

export const columnKeys = Object.keys(columnLabels) as [Column, ...Column[]];

/** A column that is not read has no meaning. */
export type Meanings = (Column | null | undefined)[];

/** Only notes may come from several columns. */
export const meantTwice = (columns: Meanings) =>
  columns.find((column, index) => column && column !== 'note' && columns.indexOf(column) < index);

/** With a phone in place of the IC, the rows can be prospects. */
export const namesPeople = (columns: Meanings) =>
  columns.includes('customer_name') && (columns.includes('customer_id_card_no') || columns.includes('customer_phone'));

/** The columns whose values must be among the portal's own. */
export const matchedColumns = ['status', 'agent', 'assignee', 'branch'] as const satisfies Column[];

export type MatchedColumn = (typeof matchedColumns)[number];

export const encodingLabels = {
  'utf-8': 'Unicode (UTF-8)',
  gbk: 'Simplified Chinese (GBK)',
  big5: 'Traditional Chinese (Big5)',
  'windows-1252': 'Western (Windows-1252)',
};

export type Encoding = keyof typeof encodingLabels;

export const importStates = [
  'uploading',
  'reading',
  'ready',
  'importing',
  'done',
  'stopped',
  'undoing',
  'undone',
  'cancelled',
] as const;

export type ImportState = (typeof importStates)[number];

/** The states in which nothing has been added yet. */
export const unconfirmedStates: ImportState[] = ['uploading', 'reading', 'ready'];
