import { invoicedCase, settingsVersion } from '../../../testing/billing';
import { onNewCase, versionAt } from '../../../testing/callers';
import { onProspect } from '../../../testing/prospects';

export const samples = {
  'GET /loans/{id}/customer': { allowed: ['master'], request: onNewCase() },
  'GET /loans/{id}/export-customer': { allowed: ['master'], request: onNewCase() },
  'POST /loans/{id}/erase-customer': {
    allowed: ['master'],
    request: onNewCase(),
    rival: async ({ master, apply }, { params }) =>
      apply({ customer_id_card_no: (await master.read(params.id)).customer_id_card_no }),
    version: versionAt('GET /loans/{id}/customer'),
  },
  'GET /prospects/{id}/export': { ...onProspect(), allowed: ['master'] },
  'POST /prospects/{id}/erase': { ...onProspect(), allowed: ['master'] },
  'GET /retention': { allowed: ['master'] },
  'GET /retention/preview': { allowed: ['master'], request: () => ({ query: { months: 84 } }) },
  'PUT /retention': {
    allowed: ['master'],
    request: () => ({ body: { months: 84 } }),
    rival: { months: 120 },
    version: versionAt('GET /retention'),
  },
  'GET /loans/{id}/export-records': {
    allowed: ['master'],
    request: async (firm) => ({ params: { id: (await invoicedCase(firm)).id } }),
  },
  'GET /retention/records': { allowed: ['master'] },
  'PUT /retention/records': {
    allowed: ['master'],
    request: () => ({ body: { months: 72 } }),
    rival: { months: 120 },
    version: settingsVersion,
  },
  'GET /retention/records/case': { allowed: ['master'], request: () => ({ query: { ic: '900101-14-5678' } }) },
};
