import { trackedCase } from '../../../testing/applicant';
import { EVERYONE, SEE_CASE } from '../../../testing/callers';
import { photo } from '../../../testing/files';

const withCase = (allowed, requestFor) => ({
  allowed,
  request: async (firm) => requestFor(await trackedCase(firm), firm),
});

export const samples = {
  'GET /tracking/{token}': withCase(EVERYONE, ({ token }) => ({ params: { token } })),
  'POST /tracking/{token}/pass': withCase(EVERYONE, async ({ id, token }, { master }) => ({
    params: { token },
    body: { ic: (await master.read(id)).customer_id_card_no },
  })),
  'POST /tracking/{token}/requests/{id}': withCase(EVERYONE, async ({ token, ask }) => ({
    params: { token, id: await ask(['epf']) },
    file: await photo(),
  })),
  'POST /loans/{id}/tracking-link': {
    ...withCase(SEE_CASE, ({ id }) => ({ params: { id }, body: { replace: true } })),
    rival: {},
  },
  'GET /loans/{id}/requests': withCase(SEE_CASE, ({ id }) => ({ params: { id } })),
  'POST /loans/{id}/requests': {
    ...withCase(SEE_CASE, ({ id }) => ({ params: { id }, body: { types: ['epf'] } })),
    rival: { note: 'All pages' },
  },
  'DELETE /loans/{id}/requests/{request}': {
    ...withCase(SEE_CASE, async ({ id, ask }) => ({
      params: { id, request: await ask(['epf']) },
    })),
    rival: ({ master }, { params }) =>
      master.call('POST /loans/{id}/requests', { params, body: { types: ['epf'], note: 'Still needed' } }),
  },
  'POST /loans/{id}/answers/checked': {
    ...withCase(SEE_CASE, async ({ id, ask, send }) => {
      const request = await ask(['epf']);
      await send(request, await photo());
      return {
        params: { id },
        body: {},
        sendMore: async () => send(request, await photo('2.jpg', { background: 'red' })),
      };
    }),
    rival: (_, { sendMore }) => sendMore(),
  },
  'POST /loans/{id}/turn-down': {
    ...withCase(SEE_CASE, async ({ id }, { master }) => ({
      params: { id },
      body: { url: (await master.read(id)).id_card[0], reason: 'Blurred' },
    })),
    rival: {},
  },
};
