import { Migrator, sql } from 'kysely';
import type { Database, Db, Dialect } from './database';
import { createTeamTables } from './migrations/001-team';
import { createCaseTables } from './migrations/002-cases';
import { createPlatformTables } from './migrations/003-platform';
import { createApplicantTables } from './migrations/004-applicants';
import { createDeskTables } from './migrations/005-desk';
import { createReportTables } from './migrations/006-reports';
import { createSecurityTables } from './migrations/007-security';
import { createPrivacyTables } from './migrations/008-privacy';
import { createBackupTables } from './migrations/009-backups';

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
  '009-backups': createBackupTables,
};

/** Gives an empty database the tables of an earlier version. Unlike the migrator, it works inside a transaction. */
export async function migrateAsFarAs({ db, dialect }: Pick<Database, 'db' | 'dialect'>, names: string[]) {
  await sql`create table kysely_migration (name varchar(255) primary key, timestamp varchar(255) not null)`.execute(db);
  for (const name of names) {
    await migrations[name]?.(db, dialect);
    await sql`insert into kysely_migration values (${name}, ${new Date().toISOString()})`.execute(db);
  }
}

export async function migrate({ db, dialect }: Database): Promise<void> {
  const steps = Object.entries(migrations).map(([name, up]) => [name, { up: (tx: Db) => up(tx, dialect) }]);
  const migrator = new Migrator({ db, provider: { getMigrations: async () => Object.fromEntries(steps) } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
