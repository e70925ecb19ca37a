import { onNewCase, SEE_CASE, STAFF } from '../../../testing/callers';
import { photo } from '../../../testing/files';

async function newCard({ master, apply }) {
  const id = await apply();
  return { id, file: (await master.read(id)).id_card[0].split('/').at(-1) };
}

export const samples = {
  'POST /loans/upload-document': { allowed: STAFF, otherwise: 401, request: async () => ({ file: await photo() }) },
  'GET /documents/{id}': {
    allowed: SEE_CASE,
    request: async (firm) => ({ params: { id: (await newCard(firm)).file } }),
  },
  'POST /documents/{id}/page': {
    allowed: SEE_CASE,
    request: async (firm) => ({ params: { id: (await newCard(firm)).file }, body: { password: '' } }),
  },
  'PATCH /loans/{id}/page-turn': {
    allowed: SEE_CASE,
    async request(firm) {
      const { id, file } = await newCard(firm);
      return { params: { id }, body: { file, page: 1, from: 0, to: 90 } };
    },
    rival: { to: 180 },
  },
  'GET /loans/{id}/download-document': { allowed: SEE_CASE, request: onNewCase({ query: { type: 'id_card' } }) },
  'GET /loan/{id}/pdf': { allowed: SEE_CASE, request: onNewCase() },
};
