import { HQ, STAFF } from '../../../testing/callers';

let made = 0;
const newName = () => `Koperasi ${++made}`;
const add = async ({ master }) => (await master.call('POST /lenders', { body: { name: newName() } })).data.id;

const onLender = (bodyFor) => ({
  allowed: HQ,
  request: async (firm) => ({ params: { id: await add(firm) }, body: await bodyFor?.(firm) }),
  rival: ({ master }, { params }) => master.call('PATCH /lenders/{id}', { params, body: { rate: '7' } }),
  version: async ({ master }, { params }) =>
    (await master.call('GET /lenders')).data.find(({ id }) => id === params.id).version,
});

export const samples = {
  'GET /lenders': { allowed: STAFF },
  'POST /lenders': { allowed: HQ, request: () => ({ body: { name: newName(), rate: '5', ceiling: 60 } }) },
  'PATCH /lenders/{id}': onLender(() => ({ rate: '6' })),
  'POST /lenders/{id}/merge': onLender(async (firm) => ({ into_id: await add(firm) })),
  'DELETE /lenders/{id}': onLender(),
};
