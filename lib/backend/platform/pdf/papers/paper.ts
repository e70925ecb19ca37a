/** A part of a paper. They follow each other down the pages. */
export type Part =
  | { heading: string }
  | { text: string; isSmall?: boolean }
  /** Labels, each with its value beside it. */
  | { facts: [label: string, value: string][] }
  /** The same at the right, for sums. The last is bold. */
  | { sums: [label: string, value: string][] }
  | { columns: { header: string; share: number; isAmount?: boolean }[]; rows: string[][] }
  /** A drawing as an SVG path within a box, or a name, above a line. */
  | { signature: { path: string; width: number; height: number } | string }
  | 'new page';

/** A business document on the firm's letterhead, as plain data that a thread can be given. */
export interface Paper {
  title: string;
  /** Below the title, and at the foot of each page. It names no person. */
  reference: string;
  firm: { name: string; lines: string[] };
  language: string;
  /** The same paper with the same time gives the same bytes. */
  madeAt: number;
  parts: Part[];
}

/** An installation's own key and certificate, as PEM. */
export interface Seal {
  certificate: string;
  private_key: string;
}
