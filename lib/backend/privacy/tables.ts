import type { Generated } from 'kysely';

export interface BusinessColumns {
  /** A small WebP, as base64. Here and not among the documents, so that it is in every copy of the database. */
  logo: string | null;
  /** How long a closed case is kept. Null for ever. */
  retention_months: number | null;
}

export interface PrivacyTables {
  /** One row for each erasure whose remains may still lie in the database's files. */
  unscrubbed_erasures: { id: Generated<number>; created_at: number };
}
