import { describePeriod } from '@/lib/domain/privacy';
import { changedSetting, downloaded, recordsItself } from '../../firm/trail/record-call';
import type { Feature } from '../../platform/context';
import { describeCustomer, findCustomer } from './customer';
import { eraseCustomer, privacyEvents } from './erase';
import { exportCustomer } from './export-customer';
import { eraseProspect, expireProspects, exportProspect } from './prospects';
import { getRetention, previewRetention, setRetention } from './retention';
import { applyRetention, scrubErasures } from './tasks';

declare module '../../platform/database/database' {
  interface Tables {
    /** One row for each erasure whose remains may still lie in the database's files. */
    unscrubbed_erasures: Row;
  }
}

export const privacy = {
  operations: {
    'GET /loans/{id}/customer': describeCustomer,
    'GET /loans/{id}/export-customer': exportCustomer,
    'POST /loans/{id}/erase-customer': eraseCustomer,
    'GET /prospects/{id}/export': exportProspect,
    'POST /prospects/{id}/erase': eraseProspect,
    'GET /retention': getRetention,
    'GET /retention/preview': previewRetention,
    'PUT /retention': setRetention,
  },
  trail: {
    'GET /loans/{id}/export-customer': async ({ params }, db) =>
      ((await findCustomer(db, params.id))?.caseIds ?? [params.id]).map((id) =>
        downloaded(id, 'Everything held about the customer'),
      ),
    'POST /loans/{id}/erase-customer': recordsItself,
    'GET /prospects/{id}/export': ({ params }) => ({ action: 'exported', detail: `Prospect ${params.id}` }),
    'POST /prospects/{id}/erase': recordsItself,
    'PUT /retention': ({ body }) => changedSetting(`Retention: ${body.months ? describePeriod(body.months) : 'off'}`),
  },
  events: privacyEvents,
  tasks: [applyRetention, expireProspects, scrubErasures],
  impersonal: ['unscrubbed_erasures'],
} satisfies Feature;
