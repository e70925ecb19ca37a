import { versionAt } from '../../../testing/callers';

export const samples = {
  'GET /automatic-mail': { allowed: ['master'] },
  'PUT /automatic-mail': {
    allowed: ['master'],
    async request({ master }) {
      await master.call('PUT /automatic-mail', { body: { news: true } });
      return { body: { news: true } };
    },
    rival: { news: false },
    version: versionAt('GET /automatic-mail'),
  },
};
