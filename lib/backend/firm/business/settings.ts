import type { Selectable } from 'kysely';
import type { Db, Tables } from '../../platform/database/database';
import { differing, type News, nextVersion } from '../../platform/versions';

export type FirmSettings = Selectable<Tables['business']>;

/** The firm's settings are one record, with one version. */
export const readSettings = (db: Db) => db.selectFrom('business').selectAll().executeTakeFirstOrThrow();

/** The caller holds the lock `team`. `news` says how each of these columns stands now. */
export async function changeSettings<Name extends keyof FirmSettings>(
  tx: Db,
  seen: number | undefined,
  columns: Partial<Pick<FirmSettings, Name>>,
  news: (stored: FirmSettings) => Record<NoInfer<Name>, string>,
): Promise<void> {
  const stored = await readSettings(tx);
  const version = nextVersion(stored, seen, differing<Name>(stored, columns), news(stored));
  await tx
    .updateTable('business')
    .set({ ...columns, ...version })
    .execute();
}

/** For settings that a feature keeps in a table of its own. */
export async function touchSettings(tx: Db, seen: number | undefined, news: News): Promise<void> {
  const version = nextVersion(await readSettings(tx), seen, Object.keys(news), news);
  await tx.updateTable('business').set(version).execute();
}
