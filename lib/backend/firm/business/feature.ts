import { standardPrivacyNotice } from '@/lib/domain/privacy-notice';
import type { Feature } from '../../platform/context';
import { done, type Operation } from '../../platform/context';
import type { Row } from '../../platform/database/database';
import { changedSetting } from '../trail/record-call';
import { currentNotice, getBusiness, readBusiness } from './business';
import { getLogo, removeLogo, setLogo } from './logo';
import { createNotice, getNotice, listNotices, publishNotice } from './notices';

const updateBusiness: Operation<'PUT /business'> = async (context, { body }) => {
  await context.transact(['team'], async (tx) => {
    const standard = standardPrivacyNotice(await readBusiness(tx));
    const { en, ms } = await currentNotice(tx);
    await tx.updateTable('business').set(body).execute();
    // The standard wording names the business and its contact. A text of the master's own is theirs to mend.
    if (en === standard.en && ms === standard.ms) await publishNotice(context, tx, standardPrivacyNotice(body));
  });
  return done;
};

interface BusinessTable extends Row {
  name: string;
  phone: string | null;
  email: string | null;
  is_demo: number;
  /** A small WebP, as base64. Here and not among the documents, so that it is in every copy of the database. */
  logo: string | null;
  /** How long a closed case is kept. Null for ever. */
  retention_months: number | null;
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
  trail: {
    'PUT /business': () => changedSetting('Name and contact'),
    'POST /business/logo': () => changedSetting('Logo'),
    'DELETE /business/logo': () => changedSetting('Logo removed'),
    'POST /privacy-notices': () => changedSetting('Privacy notice'),
  },
  impersonal: ['business', 'privacy_notices'],
} satisfies Feature;
