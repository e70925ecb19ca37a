import { EVERYONE, STAFF } from '../../../testing/callers';
import { PASSWORD } from '../../../testing/firm';

async function resetLink({ portal, colleague: { email } }) {
  return { token: new URL(await portal.backend.issueResetLink(email)).searchParams.get('token'), email };
}

export const samples = {
  'POST /login': { allowed: EVERYONE, request: ({ agent }) => ({ body: { email: agent.email, password: PASSWORD } }) },
  'POST /logout': { allowed: STAFF, endsLogin: true },
  'GET /me': { allowed: STAFF },
  'POST /password/email': { allowed: EVERYONE, request: ({ agent }) => ({ body: { email: agent.email } }) },
  'GET /password/reset': { allowed: EVERYONE, request: async (firm) => ({ query: await resetLink(firm) }) },
  'POST /password/reset': {
    allowed: EVERYONE,
    request: async (firm) => ({
      body: { ...(await resetLink(firm)), password: PASSWORD, password_confirmation: PASSWORD },
    }),
    rival: {},
  },
  'GET /devices': { allowed: STAFF },
  'DELETE /devices': { allowed: STAFF },
  'DELETE /devices/{id}': {
    allowed: ['agent'],
    async request({ portal, agent }) {
      const otherPhone = await portal.logIn(agent.email, PASSWORD);
      return { params: { id: (await otherPhone.call('GET /devices')).data[0].id } };
    },
  },
};
