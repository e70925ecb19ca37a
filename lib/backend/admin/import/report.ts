export interface RowReport {
  sheet?: string;
  row: number;
  /** `known` is a case that the portal, or an earlier row, already has. */
  outcome: 'taken' | 'known' | 'skipped';
  /** The new case, or the one that was already there. A dry run makes none. */
  caseId?: number;
  /** It has a phone and no IC. */
  isProspect?: true;
  /** Why it was not taken, or what was taken differently from how it stood. */
  remarks: string[];
}

export interface ImportReport {
  tables: { sheet?: string; read: { heading: string; as: string }[]; ignored: string[] }[];
  /** Those without a name and an IC column. */
  otherSheets: string[];
  rows: RowReport[];
}

export const placeOf = ({ sheet, row }: Pick<RowReport, 'sheet' | 'row'>) =>
  `${sheet ? `${sheet}, row` : 'Row'} ${row}`;
