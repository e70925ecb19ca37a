import { onNewCase, SEE_CASE, versionAt } from '../../../testing/callers';

let written = 0;

export const samples = {
  'GET /message-texts': { allowed: ['master'] },
  'PUT /message-texts/{kind}/{language}': {
    allowed: ['master'],
    request: () => ({ params: { kind: 'paid', language: 'ms' }, body: { text: `Tahniah, {name}! ${written++}` } }),
    rival: { text: 'Terima kasih' },
    version: versionAt('GET /message-texts'),
  },
  'POST /loans/{id}/messages': {
    allowed: SEE_CASE,
    request: onNewCase({ body: { kind: 'received', language: 'en' } }),
  },
};
