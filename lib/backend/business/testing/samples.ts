import { photo } from '../../testing/files';

const STAFF = ['master', 'assistant', 'manager', 'agent', 'otherManager', 'stranger'];
const allowed = ['master'];

export const businessSamples = {
  'PUT /business': {
    allowed,
    request: () => ({ body: { name: 'Teguh Advisory', phone: '03-2161 0000', email: 'hello@teguh.test' } }),
  },
  'GET /business/logo': {
    allowed: [...STAFF, 'anonymous'],
    async request({ master }) {
      await master.call('POST /business/logo', { file: await photo() });
      return {};
    },
  },
  'POST /business/logo': { allowed, request: async () => ({ file: await photo() }) },
  'DELETE /business/logo': { allowed },
  'GET /privacy-notices': { allowed },
  'GET /privacy-notices/{id}': { allowed: STAFF, request: () => ({ params: { id: 1 } }) },
  'POST /privacy-notices': { allowed, request: () => ({ body: { en: 'We keep it safe.', ms: 'Kami menjaganya.' } }) },
};
