import type { Feature } from '../context';
import type { Tables } from '../database/database';

type SecretColumns = { [Name in keyof Tables]?: { column: keyof Tables[Name]; rowId: keyof Tables[Name] } };

declare module '../context' {
  interface Feature {
    /** Its columns whose values go through the vault. A change of the key, a backup and a restore go by this. */
    secrets?: SecretColumns;
  }
}

export interface SecretColumn {
  table: string;
  column: string;
  rowId: string;
}

export function secretColumnsOf(features: readonly Feature[]): SecretColumn[] {
  return features.flatMap(({ secrets = {} }) => Object.entries(secrets)).map(([table, names]) => ({ table, ...names }));
}
