import { setImmediate as letOthersRun } from 'node:timers/promises';
import { ApiError } from '@/lib/contract/errors';
import { hashPassword } from '../../firm/credentials/passwords';
import type { Services } from '../../platform/context';
import { refreshStatistics } from '../../platform/database/database';
import { DAY } from '../../platform/durations';
import { DEMO_SPAN, type DemoCase, insertCases, inventCases } from './cases';
import { seedDocuments } from './documents';
import { seedDrafts } from './drafts';
import { seedLenders } from './lenders';
import { seedBooks } from './money/books';
import { seedLenderPaid } from './money/lender-paid';
import { seedPapers } from './money/papers';
import { seedMoneySettings } from './money/settings';
import { seedNotifications } from './notifications';
import { seedProspects } from './prospects';
import { seedTeam, setDemoPassword } from './team';

const CASES_PER_TRANSACTION = 5000;

export interface DemoOptions {
  cases: number;
  password: string;
  onProgress?(seeded: number): void;
}

/** Each transaction leaves consistent data, so a demo that is interrupted is only a smaller one. */
export async function seedDemo(services: Services, options: DemoOptions): Promise<'seeded' | 'already_seeded'> {
  const { transact, settings } = services;
  const now = services.now();
  const founded = now - DEMO_SPAN - DAY;
  const passwordHash = await hashPassword(options.password);
  const team = await transact(['team'], async (tx) => {
    const business = await tx.selectFrom('business').select('is_demo').executeTakeFirst();
    if (!business) {
      await seedLenders(tx, founded);
      return seedTeam(tx, passwordHash, founded);
    }
    if (!business.is_demo) {
      throw new ApiError('conflict', 'This database holds a real business. Give the demo a DATA_DIR of its own.');
    }
    await setDemoPassword(tx, passwordHash);
    return undefined;
  });
  if (!team) return 'already_seeded';

  const waiting: DemoCase[] = [];
  let invented = 0;
  for (const demoCase of inventCases(team, options.cases, now, settings.timeZone)) {
    waiting.push(demoCase);
    invented++;
    if (waiting.length < CASES_PER_TRANSACTION && invented < options.cases) continue;
    await transact([], (tx) => insertCases(services, tx, waiting.splice(0)));
    options.onProgress?.(invented);
    await letOthersRun();
  }
  await transact([], (tx) => seedNotifications(services, tx, team));
  await seedDocuments(services);
  await transact([], async (tx) => {
    await seedDrafts(tx, now);
    await seedProspects(tx, now, settings.timeZone);
    for (const feature of services.features) await feature.seedDemo?.(tx, now);
  });
  const masterId = await seedMoneySettings(services, team, founded);
  await seedBooks(services, masterId);
  await seedLenderPaid(services, masterId);
  await seedPapers(services, masterId);
  await refreshStatistics(services);
  return 'seeded';
}
