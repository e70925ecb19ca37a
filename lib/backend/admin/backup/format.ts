import { z } from 'zod';

/** A new one only where an older portal would misread the archive. A new table or column is a migration, not a format. */
export const formats = {
  plain: 1,
  /** Every entry after the manifest is encrypted under ENCRYPTION_KEY. */
  underKey: 2,
} as const;

/** In the order in which they stand in the archive. */
export const entryNames = {
  manifest: 'backup.json',
  secret: 'secrets/session-secret',
  rows: (table: string, batch: number) => `tables/${table}/${String(batch).padStart(6, '0')}.json.gz`,
  document: (id: string) => `documents/${id}`,
};

export const tableOfEntry = (name: string) => /^tables\/([^/]+)\/\d+\.json\.gz$/.exec(name)?.[1];

export const documentOfEntry = (name: string) => /^documents\/([\w-]+)$/.exec(name)?.[1];

export const manifestSchema = z.object({
  format: z.enum(formats),
  key_id: z.string().optional(),
  created_at: z.iso.datetime(),
  /** Its own row in the table `backups`, which was still running when it was copied. */
  attempt: z.int(),
  migrations: z.array(z.string()).nonempty(),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()), lastId: z.int().nullable() })),
});

export type Manifest = z.infer<typeof manifestSchema>;
