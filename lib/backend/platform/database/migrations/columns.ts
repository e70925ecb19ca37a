import type { ColumnDefinitionBuilder as Column } from 'kysely';

export const required = (column: Column) => column.notNull();

export const unique = (column: Column) => column.notNull().unique();

export const primaryKey = (column: Column) => column.notNull().primaryKey();

export const mayReferTo = (table: string) => (column: Column) => column.references(`${table}.id`);

export const refersTo = (table: string) => (column: Column) => mayReferTo(table)(column).notNull();
