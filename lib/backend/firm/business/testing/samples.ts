import { settingsVersion as version } from '../../../testing/billing';
import { EVERYONE, STAFF } from '../../../testing/callers';
import { photo } from '../../../testing/files';

const setsLogo = async ({ master }) =>
  master.call('POST /business/logo', { file: await photo('logo.jpg', { background: 'red' }) });

export const samples = {
  'GET /business': { allowed: EVERYONE },
  'PUT /business': {
    allowed: ['master'],
    request: () => ({ body: { name: 'Teguh Advisory', phone: '03-2161 0000', email: 'hello@teguh.test' } }),
    rival: { name: 'Teguh & Rakan' },
    version,
  },
  'GET /business/logo': {
    allowed: EVERYONE,
    async request({ master }) {
      await master.call('POST /business/logo', { file: await photo() });
      return {};
    },
  },
  'POST /business/logo': {
    allowed: ['master'],
    request: async () => ({ file: await photo() }),
    rival: setsLogo,
    version,
  },
  'DELETE /business/logo': { allowed: ['master'], rival: setsLogo, version },
  'GET /privacy-notices': { allowed: ['master'] },
  'GET /privacy-notices/{id}': { allowed: STAFF, request: () => ({ params: { id: 1 } }) },
  'POST /privacy-notices': {
    allowed: ['master'],
    request: () => ({ body: { en: 'We keep it safe.', ms: 'Kami menjaganya.' } }),
    rival: { en: 'We keep it very safe.' },
    version: async ({ master }) => (await master.call('GET /business')).data.privacy_notice.version,
  },
};
