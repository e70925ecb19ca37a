import { photo } from '../../testing/files';
import { draftBody, newPhone, ref, trackedCase } from './applicant';

const SEE_CASE = ['master', 'assistant', 'manager', 'agent'];
const STAFF = [...SEE_CASE, 'otherManager', 'stranger'];
const EVERYONE = [...STAFF, 'anonymous'];

const withDraft = (allowed, requestFor) => ({
  allowed,
  async request(firm) {
    const phone = newPhone(firm);
    return requestFor({ phone, id: await phone.save(), firm });
  },
});

const withCase = (allowed, requestFor) => ({
  allowed,
  request: async (firm) => requestFor(await trackedCase(firm), firm),
});

const onDevice = withDraft(EVERYONE, ({ phone: { headers } }) => ({ headers, query: { ref } }));

const byLink = withDraft(EVERYONE, async ({ phone, firm }) => ({
  headers: newPhone(firm).headers,
  params: { token: await phone.link() },
}));

export const applicantSamples = {
  'GET /draft': onDevice,
  'PUT /draft': { allowed: EVERYONE, request: (firm) => ({ headers: newPhone(firm).headers, body: draftBody() }) },
  'DELETE /draft': onDevice,
  'POST /draft/links': onDevice,
  'GET /draft/links/{token}': byLink,
  'POST /draft/links/{token}/open': byLink,
  'GET /drafts': { allowed: STAFF },
  'POST /drafts/{id}/nudge': withDraft(['agent'], ({ id }) => ({ params: { id } })),

  'GET /tracking/{token}': withCase(EVERYONE, ({ token }) => ({ params: { token } })),
  'POST /tracking/{token}/requests/{id}': withCase(EVERYONE, async ({ token, ask }) => ({
    params: { token, id: await ask(['epf']) },
    file: await photo(),
  })),
  'POST /loans/{id}/tracking-link': withCase(SEE_CASE, ({ id }) => ({ params: { id }, body: { replace: true } })),
  'GET /loans/{id}/requests': withCase(SEE_CASE, ({ id }) => ({ params: { id } })),
  'POST /loans/{id}/requests': withCase(SEE_CASE, ({ id }) => ({ params: { id }, body: { types: ['epf'] } })),
  'DELETE /loans/{id}/requests/{request}': withCase(SEE_CASE, async ({ id, ask }) => ({
    params: { id, request: await ask(['epf']) },
  })),
  'POST /loans/{id}/turn-down': withCase(SEE_CASE, async ({ id }, { master }) => ({
    params: { id },
    body: { url: (await master.read(id)).id_card[0], reason: 'Blurred' },
  })),
};
