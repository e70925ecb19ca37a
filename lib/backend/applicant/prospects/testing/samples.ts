import { EVERYONE, STAFF } from '../../../testing/callers';
import { newContact, onProspect, saveProspect } from '../../../testing/prospects';

const lose = ({ master }, { params }, reason = 'Not interested') =>
  master.call('POST /prospects/{id}/lost', { params, body: { reason } });

export const samples = {
  'GET /prospects': { allowed: STAFF },
  'POST /prospects': { allowed: STAFF, request: () => ({ body: newContact() }) },
  'GET /prospects/{id}': onProspect(),
  'PATCH /prospects/{id}': { ...onProspect(() => ({ note: 'Call at 6' })), rival: { note: 'Call at 7' } },
  'POST /prospects/{id}/link-sent': onProspect(),
  'POST /prospects/{id}/lost': { ...onProspect(() => ({ reason: 'No answer' })), rival: lose },
  'DELETE /prospects/{id}/lost': {
    ...onProspect((firm, params) => lose(firm, { params }, 'No answer').then(() => undefined)),
    rival: lose,
  },
  'POST /prospects/{id}/case': onProspect(async ({ apply }) => ({ case_id: await apply() })),
  'GET /prospect-links/{token}': {
    allowed: EVERYONE,
    request: async ({ agent }) => ({ params: { token: (await saveProspect(agent)).token } }),
  },
};
