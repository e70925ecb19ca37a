import type { Generated } from 'kysely';
import { formatPhone } from '@/lib/domain/phone';
import { hasStandardWording, standardPrivacyNotice } from '@/lib/domain/privacy-notice';
import { cleanLine } from '@/lib/domain/text';
import type { Feature, Operation } from '../../platform/context';
import type { Row } from '../../platform/database/database';
import { commit } from '../../platform/repeats/keys';
import type { VersionColumns } from '../../platform/versions';
import { changedSetting } from '../trail/record-call';
import { currentNotice, getBusiness, logoUrl, readBusiness } from './business';
import { getLogo, removeLogo, setLogo } from './logo';
import { createNotice, getNotice, listNotices, publishNotice } from './notices';
import { renewStandardNotice } from './renew-notice';
import { changeSettings, readSettings } from './settings';

const updateBusiness: Operation<'PUT /business'> = (context, { body: { version, ...contact } }) =>
  commit(context, ['team'], async (tx) => {
    const isStandard = hasStandardWording(await currentNotice(tx), await readBusiness(tx));
    await changeSettings(tx, version, contact, ({ name, phone, email, registration_number, address }) => ({
      name: `The business name is now ${name}`,
      phone: `The phone is now ${formatPhone(phone ?? '')}`,
      email: `The email is now ${email}`,
      registration_number: `The registration number is now ${registration_number || 'empty'}`,
      address: `The address is now ${cleanLine(address ?? '') || 'empty'}`,
    }));
    // The standard wording names the business and its contact. A text of the master's own is theirs to mend.
    if (isStandard) {
      await publishNotice(tx, standardPrivacyNotice(await readBusiness(tx)), context.caller.id, context.now());
    }
  });

/** A feature adds the columns of its own settings. */
export interface BusinessTable extends Row, VersionColumns {
  name: string;
  phone: string | null;
  email: string | null;
  registration_number: string | null;
  address: string | null;
  is_demo: number;
  /** A small WebP, as base64. Here and not among the documents, so that it is in every copy of the database. */
  logo: string | null;
  /** How long a closed case is kept. Null for ever. */
  retention_months: number | null;
  /** Whether applicants are mailed, unasked, about documents that they owe, and about approval and payout. */
  is_chasing_requests: Generated<number>;
  is_announcing_stages: Generated<number>;
}

declare module '../../platform/database/database' {
  interface Tables {
    business: BusinessTable;
    /** Never edited: the id is the version to which an applicant consented. */
    privacy_notices: Row & { en: string; ms: string; user_id: number | null };
  }
}

export const business = {
  operations: {
    'GET /business': getBusiness,
    'PUT /business': updateBusiness,
    'GET /business/logo': getLogo,
    'POST /business/logo': setLogo,
    'DELETE /business/logo': removeLogo,
    'GET /privacy-notices': listNotices,
    'GET /privacy-notices/{id}': getNotice,
    'POST /privacy-notices': createNotice,
  },
  tasks: [renewStandardNotice],
  replays: { 'POST /business/logo': async ({ db }) => ({ url: logoUrl((await readSettings(db)).logo ?? '') }) },
  trail: {
    'PUT /business': () => changedSetting('Name and contact'),
    'POST /business/logo': () => changedSetting('Logo'),
    'DELETE /business/logo': () => changedSetting('Logo removed'),
    'POST /privacy-notices': () => changedSetting('Privacy notice'),
  },
  impersonal: ['business', 'privacy_notices'],
} satisfies Feature;
