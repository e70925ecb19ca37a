import { describePeriod } from '@/lib/domain/privacy';
import { changedSetting, downloaded, recordsItself } from '../../firm/trail/record-call';
import type { Feature } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { describeCustomer, findCustomer } from './customer';
import { eraseCustomer, privacyEvents } from './erase';
import { exportCustomer, exportRecords } from './export-customer';
import { eraseProspect, expireProspects, exportProspect } from './prospects';
import { tallyRetained } from './retained';
import { getRetention, previewRetention, setRetention } from './retention';
import { findSpared, getRecordsPeriod, heldSpared, setRecordsPeriod } from './spared';
import { applyRetention, scrubErasures } from './tasks';

declare module '../../platform/database/database' {
  interface Tables {
    /** One row for each erasure whose remains may still lie in the database's files. */
    unscrubbed_erasures: Row;
  }
}

const ofEachCase =
  (detail: string) =>
  async ({ params }: { params: { id: number } }, db: Db) =>
    ((await findCustomer(db, params.id))?.caseIds ?? [params.id]).map((id) => downloaded(id, detail));

export const privacy = {
  operations: {
    'GET /loans/{id}/customer': describeCustomer,
    'GET /loans/{id}/export-customer': exportCustomer,
    'GET /loans/{id}/export-records': exportRecords,
    'POST /loans/{id}/erase-customer': eraseCustomer,
    'GET /prospects/{id}/export': exportProspect,
    'POST /prospects/{id}/erase': eraseProspect,
    'GET /retention': getRetention,
    'GET /retention/preview': previewRetention,
    'PUT /retention': setRetention,
    'GET /retention/records': getRecordsPeriod,
    'PUT /retention/records': setRecordsPeriod,
    'GET /retention/records/case': findSpared,
  },
  trail: {
    'GET /loans/{id}/export-customer': ofEachCase('Everything held about the customer'),
    'GET /loans/{id}/export-records': ofEachCase('Invoices, receipts and signed agreements'),
    'PUT /retention/records': ({ body }) => changedSetting(`Records are kept for ${describePeriod(body.months)}`),
    'POST /loans/{id}/erase-customer': recordsItself,
    'GET /prospects/{id}/export': ({ params }) => ({ action: 'exported', detail: `Prospect ${params.id}` }),
    'POST /prospects/{id}/erase': recordsItself,
    'PUT /retention': ({ body }) => changedSetting(`Retention: ${body.months ? describePeriod(body.months) : 'off'}`),
  },
  events: privacyEvents,
  tasks: [applyRetention, expireProspects, scrubErasures],
  holdings: { spared_cases: heldSpared },
  tally: tallyRetained,
  impersonal: ['unscrubbed_erasures', 'retained_totals'],
} satisfies Feature;
