import { draftBody, newPhone } from '../../../testing/applicant';
import { EVERYONE } from '../../../testing/callers';

export const samples = {
  'GET /verify-referral': { allowed: EVERYONE, request: () => ({ query: { ref: 'SitiAminah' } }) },
  'POST /loans': {
    allowed: EVERYONE,
    async request(firm) {
      const { headers, save } = newPhone(firm);
      return { headers, body: await firm.form({ draft: { id: await save({ entries: {} }), version: 1 } }) };
    },
    rival: ({ applicant }, { headers }) => applicant.call('PUT /draft', { headers, body: draftBody({ revision: 2 }) }),
  },
};
