import type { Selectable } from 'kysely';
import type { Db, Tables } from '../../platform/database/database';
import { differing, nextVersion } from '../../platform/versions';

type Settings = Selectable<Tables['business']>;

/** The firm's settings are one record, with one version. */
export const readSettings = (db: Db) => db.selectFrom('business').selectAll().executeTakeFirstOrThrow();

/** The caller holds the lock `team`. `news` says how each of these columns stands now. */
export async function changeSettings<Name extends keyof Settings>(
  tx: Db,
  seen: number | undefined,
  columns: Partial<Pick<Settings, Name>>,
  news: (stored: Settings) => Record<NoInfer<Name>, string>,
): Promise<void> {
  const stored = await readSettings(tx);
  const version = nextVersion(stored, seen, differing<Name>(stored, columns), news(stored));
  await tx
    .updateTable('business')
    .set({ ...columns, ...version })
    .execute();
}
