import { draftBody, newPhone, ref } from '../../../testing/applicant';
import { EVERYONE, STAFF } from '../../../testing/callers';

const withDraft = (allowed, requestFor) => ({
  allowed,
  async request(firm) {
    const phone = newPhone(firm);
    return requestFor({ phone, id: await phone.save(), firm });
  },
});

const onDevice = withDraft(EVERYONE, ({ phone: { headers } }) => ({ headers, query: { ref } }));

const byLink = withDraft(EVERYONE, async ({ phone, firm }) => ({
  headers: newPhone(firm).headers,
  params: { token: await phone.link() },
  query: { displace: 0 },
}));

const savesLater = ({ applicant }, { headers }) =>
  applicant.call('PUT /draft', { headers, body: draftBody({ revision: 5, entries: { customer_name: 'Later' } }) });
const version = async ({ applicant }, { headers }) =>
  (await applicant.call('GET /draft', { headers, query: { ref } })).data?.revision ?? 0;

export const samples = {
  'GET /draft': onDevice,
  'PUT /draft': {
    allowed: EVERYONE,
    request: (firm) => ({ headers: newPhone(firm).headers, body: draftBody() }),
    rival: savesLater,
  },
  'PATCH /draft': {
    allowed: EVERYONE,
    request: (firm) => ({ headers: newPhone(firm).headers, body: draftBody({ entries: { customer_name: 'Nurul' } }) }),
    rival: savesLater,
    version,
    isMerged: true,
  },
  'DELETE /draft': { ...onDevice, rival: savesLater, version },
  'POST /draft/links': onDevice,
  'GET /draft/links/{token}': byLink,
  'POST /draft/links/{token}/open': { ...byLink, rival: savesLater },
  'GET /drafts': { allowed: STAFF },
  'POST /drafts/{id}/nudge': withDraft(['agent'], ({ id }) => ({ params: { id } })),
};
