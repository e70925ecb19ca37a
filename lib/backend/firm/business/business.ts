import { ApiError } from '@/lib/contract/errors';
import { type BusinessContact, standardPrivacyNotice } from '@/lib/domain/privacy-notice';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { digest } from '../../platform/secrets';
import { readSettings } from './settings';

/** Undefined before set-up. */
export const findBusiness = (db: Db) => db.selectFrom('business').select(['name', 'phone', 'email']).executeTakeFirst();

export async function readBusiness(db: Db): Promise<BusinessContact> {
  const business = await findBusiness(db);
  if (!business) throw new ApiError('not_found', 'This portal has not been set up yet');
  return business;
}

/** Gives the version of its first privacy notice. */
export async function insertBusiness(tx: Db, business: BusinessContact & { is_demo: number }, now: number) {
  await tx
    .insertInto('business')
    .values({ ...business, created_at: now })
    .execute();
  const notice = await tx
    .insertInto('privacy_notices')
    .values({ ...standardPrivacyNotice(business), created_at: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  return notice.id;
}

export function currentNotice(db: Db) {
  return db
    .selectFrom('privacy_notices')
    .select(['id as version', 'en', 'ms'])
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
}

/** The address changes with the picture, so that a page that is open shows a new one. */
export const logoUrl = (logo: string) => `/api/business/logo?v=${digest(logo).slice(0, 8)}`;

export const getBusiness: Operation<'GET /business'> = async ({ db }) => {
  const business = await readBusiness(db);
  const { logo, version, registration_number, address } = await readSettings(db);
  return {
    data: {
      ...business,
      version,
      registration_number: registration_number || undefined,
      address: address || undefined,
      logo_url: logo ? logoUrl(logo) : undefined,
      privacy_notice: await currentNotice(db),
    },
  };
};
