import { Migrator } from 'kysely';
import type { Database, Db, Dialect } from './database';
import { createTeamTables } from './migrations/001-team';
import { createCaseTables } from './migrations/002-cases';
import { createPlatformTables } from './migrations/003-platform';
import { createApplicantTables } from './migrations/004-applicants';
import { createDeskTables } from './migrations/005-desk';
import { createReportTables } from './migrations/006-reports';
import { createSecurityTables } from './migrations/007-security';
import { createPrivacyTables } from './migrations/008-privacy';
import { createBackupTables } from './migrations/010-backups';

/** Forward only. One that has been released is never edited. */
export const migrations: Record<string, (db: Db, dialect: Dialect) => Promise<void>> = {
  '001-team': createTeamTables,
  '002-cases': createCaseTables,
  '003-platform': createPlatformTables,
  '004-applicants': createApplicantTables,
  '005-desk': createDeskTables,
  '006-reports': createReportTables,
  '007-security': createSecurityTables,
  '008-privacy': createPrivacyTables,
  '010-backups': createBackupTables,
};

export async function migrate({ db, dialect }: Database): Promise<void> {
  const steps = Object.entries(migrations).map(([name, up]) => [name, { up: (tx: Db) => up(tx, dialect) }]);
  const migrator = new Migrator({ db, provider: { getMigrations: async () => Object.fromEntries(steps) } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
