import type { Feature } from '../../platform/context';
import type { Row } from '../../platform/database/database';
import { changedSetting } from '../trail/record-call';
import { getBusiness } from './business';
import { updateBusiness } from './details';
import { getLogo, removeLogo, setLogo } from './logo';
import { createNotice, getNotice, listNotices } from './notices';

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
