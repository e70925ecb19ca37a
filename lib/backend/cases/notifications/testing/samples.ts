import { STAFF } from '../../../testing/callers';

export const samples = {
  'GET /notifications': { allowed: STAFF },
  'GET /notifications/unread/count': { allowed: STAFF },
  'POST /notifications/read/all': { allowed: STAFF },
  'POST /notifications/{id}/read': {
    allowed: ['agent'],
    async request({ agent, apply }) {
      await apply();
      return { params: { id: (await agent.call('GET /notifications')).data[0].id } };
    },
  },
};
