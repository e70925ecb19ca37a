import { sql } from 'kysely';
import type { Services } from '../../../platform/context';
import { secretColumnsOf } from '../../../platform/encryption/secret-columns';
import { deleteErasedFiles } from '../erased-files';
import { holdingsByTable } from '../held-rows';
import { scrubSqlite } from './sqlite';

export interface Scrubbed {
  /** Since the last scrub. A batch of retention counts as one. */
  erasures: number;
  /** False on PostgreSQL, whose files and logs are not the portal's to rewrite. */
  isRewritten: boolean;
}

/** Frees the old rows and renews the statistics, which quote values. It blocks neither reads nor writes. */
async function vacuumPostgres(services: Services): Promise<void> {
  const withSecrets = secretColumnsOf(services.features).map(({ table }) => table);
  const tables = [...new Set([...holdingsByTable(services).keys(), ...withSecrets])].map((table) => sql.table(table));
  await sql`vacuum (analyze) ${sql.join(tables)}`.execute(services.db);
}

/** Removes what erased customers, and secrets from before they were encrypted, left in the database's files. */
export async function scrub(services: Services): Promise<Scrubbed> {
  const { db, log } = services;
  const last = await db
    .selectFrom('unscrubbed_erasures')
    .select('id')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  await deleteErasedFiles(services);
  const isRewritten = services.engine === 'sqlite';
  await (isRewritten ? scrubSqlite(db) : vacuumPostgres(services));

  // Only now, and not those that came meanwhile, so that a scrub that fails or is killed is made again.
  const { numDeletedRows } = await db
    .deleteFrom('unscrubbed_erasures')
    .where('id', '<=', last?.id ?? 0)
    .executeTakeFirst();
  const erasures = Number(numDeletedRows);
  log.info({ erasures }, 'scrubbed');
  return { erasures, isRewritten };
}
