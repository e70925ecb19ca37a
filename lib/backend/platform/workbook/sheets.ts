export const cellFormats = { text: '@', whole: '0', money: '#,##0.00', date: 'd mmm yyyy' };

export interface Column {
  header: string;
  key: string;
  width: number;
  /** Text by default. A date is given as YYYY-MM-DD. */
  format?: keyof typeof cellFormats;
}

/** What the thread sends back: bytes of the file, or that it is ready for a piece. */
export type Written = Uint8Array | 'ready';

/** A workbook is sent piece by piece: the start of a sheet, then its rows in batches, then the next sheet. */
export type Piece = { sheet: string; columns: Column[] } | { rows: Record<string, string | number | null>[] };
