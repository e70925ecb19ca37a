import type { Expression, ExpressionBuilder, Selectable, SqlBool } from 'kysely';
import { sql } from 'kysely';
import type { Tables } from '../../platform/database/database';

/** Whose data is meant. Without an IC it is these cases alone, and nothing else of the same person. */
export interface Subject {
  caseIds: number[];
  ic: string | null;
}

type TableName = keyof Tables;

type Row<Name extends TableName> = Selectable<Tables[Name]>;

/** The columns that take any text, as against numbers and closed lists. */
type TextColumn<Name extends TableName> = {
  [Column in keyof Row<Name>]: string extends Row<Name>[Column] ? Column : never;
}[keyof Row<Name>];

/** Marks a text column that names nobody, and outlives an erasure. */
export const KEPT = Symbol('kept');

/** Every text column must be named, so that a new one fails the type check until someone has decided. */
type Blanks<Name extends TableName> = Partial<Record<keyof Row<Name>, string | number | null | typeof KEPT>> &
  Record<TextColumn<Name>, string | null | typeof KEPT>;

export interface Holding<Name extends TableName> {
  rowsOf(eb: ExpressionBuilder<Tables, Name>, subject: Subject): Expression<SqlBool>;
  /** The rows are deleted, or stay with these values written over them. */
  erasure: 'delete' | Blanks<Name>;
  /** Which of the rows retention leaves whole for a longer period, because the law may ask for them. */
  spared?(eb: ExpressionBuilder<Tables, Name>): Expression<SqlBool>;
  /** How the confirmation counts the rows: one, and several. */
  counted?: [string, string];
  /** Set where the rows only steer the portal and say nothing of the customer, so the zip leaves them out. */
  internal?: true;
}

/** An erasure works through them in the order of the features. Where several hold rows of a table, the first rules. */
export type Holdings = { [Name in TableName]?: Holding<Name> };

declare module '../../platform/context' {
  interface Feature {
    /** What its tables hold of a customer. Their zip, the confirmation and the erasure all go by it. */
    holdings?: Holdings;
  }
}

/** The `rowsOf` of a table with a `case_id`. */
export const ofCases = (_: unknown, { caseIds }: Subject) => sql<boolean>`case_id in (${sql.join(caseIds)})`;

/** Marks mail to a case's customer, so that their erasure finds it where mail is only written to a folder. */
export const mailTag = (caseId: number) => `case-${caseId}`;

export const caseOfMail = (path: string) => Number(/-case-(\d+)\.eml[^/\\]*$/.exec(path)?.[1]) || undefined;
