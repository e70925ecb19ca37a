import { STAFF } from '../../../testing/callers';

export const samples = {
  'GET /notifications': { allowed: STAFF },
  'GET /notifications/unread/count': { allowed: STAFF },
  'POST /notifications/read/all': {
    allowed: STAFF,
    async request({ master }) {
      await master.call('POST /notifications/read/all');
      return { query: { up_to: (await master.call('GET /notifications')).data[0]?.id ?? '0' } };
    },
    rival: async ({ agent, apply }) => agent.move(await apply(), 'submitted'),
  },
  'POST /notifications/{id}/read': {
    allowed: ['agent'],
    async request({ agent, apply }) {
      await apply();
      return { params: { id: (await agent.call('GET /notifications')).data[0].id } };
    },
  },
};
