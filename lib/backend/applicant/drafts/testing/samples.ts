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
}));

export const samples = {
  'GET /draft': onDevice,
  'PUT /draft': { allowed: EVERYONE, request: (firm) => ({ headers: newPhone(firm).headers, body: draftBody() }) },
  'DELETE /draft': onDevice,
  'POST /draft/links': onDevice,
  'GET /draft/links/{token}': byLink,
  'POST /draft/links/{token}/open': byLink,
  'GET /drafts': { allowed: STAFF },
  'POST /drafts/{id}/nudge': withDraft(['agent'], ({ id }) => ({ params: { id } })),
};
