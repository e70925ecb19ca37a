import { randomUUID } from 'node:crypto';
import { answers } from './firm';

export const ref = 'SitiAminah';

export const tokenIn = (url) => url.split('/').at(-1);

export const draftBody = (changes = {}) => ({
  referral: ref,
  consent: true,
  revision: 1,
  entries: answers,
  step: 'emergency',
  language: 'ms',
  ...changes,
});

/** A browser of its own. */
export function newPhone({ portal }, identity = {}) {
  const visitor = randomUUID();
  const client = portal.client({ visitor, ...identity });
  return {
    ...client,
    headers: { 'x-visitor': visitor },
    save: async (changes) => (await client.call('PUT /draft', { body: draftBody(changes) })).data.id,
    draft: async (code = ref) => (await client.call('GET /draft', { query: { ref: code } })).data,
    link: async () => tokenIn((await client.call('POST /draft/links', { query: { ref } })).data.url),
    take: async (token) => (await client.call('POST /draft/links/{token}/open', { params: { token } })).data,
  };
}

/** A new case of `agent`, with what its applicant and its staff can do. */
export async function trackedCase({ applicant, agent, form }, changes) {
  const { id, tracking_url: url } = (await applicant.call('POST /loans', { body: await form(changes) })).data;
  const token = tokenIn(url);
  const follow = async () => (await applicant.call('GET /tracking/{token}', { params: { token } })).data;
  return {
    id,
    url,
    token,
    follow,
    /** Gives the id of the newest request. */
    async ask(types, note, user = agent) {
      await user.call('POST /loans/{id}/requests', { params: { id }, body: { types, note } });
      return (await follow()).requests.at(-1).id;
    },
    send: (request, file) =>
      applicant.attempt('POST /tracking/{token}/requests/{id}', { params: { token, id: request }, file }),
  };
}
