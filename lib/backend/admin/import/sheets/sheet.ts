import { ApiError } from '@/lib/contract/errors';
import { importLimits } from '@/lib/domain/import';

/** How many filled rows may stand above the headings. */
export const MOST_TITLE_ROWS = 50;

/** From xlsx, a date is `YYYY-MM-DD`, and a number with a fraction stays one, as its dot cannot mark thousands. */
export type Cell = string | number;

export interface SheetRow {
  /** As a spreadsheet shows it, empty rows counted. */
  number: number;
  cells: Cell[];
}

export interface Sheet {
  name?: string;
  /** Without the empty ones. */
  rows: SheetRow[];
}

/** The file as a whole cannot be imported. */
export const refusal = (message: string) => new ApiError('invalid', `${message} Nothing was imported.`);

export const tooManyRows = () =>
  refusal(`The file has more than ${importLimits.rows.toLocaleString('en')} rows. Please split it.`);

export const isFilled = (cells: Cell[]) => cells.some((cell) => String(cell).trim());

/** Stops a reader as soon as no title could explain the count. The exact one is checked under the headings. */
export function rowCounter(): () => void {
  let count = 0;
  return () => {
    if (++count > importLimits.rows + 10 * MOST_TITLE_ROWS) throw tooManyRows();
  };
}
