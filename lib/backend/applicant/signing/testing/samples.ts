import { startingAgreement } from '@/lib/domain/applicant/starting-agreement';
import { booksOf, clientOf, enableSigning } from '../../../testing/billing';
import { EVERYONE, HQ } from '../../../testing/callers';

async function withAgreement(firm) {
  await enableSigning(firm);
  const id = await firm.apply();
  const books = booksOf(firm.master, id);
  await books.send({ amount: '1400' });
  return { id, agreement: (await books.read()).signing.agreements[0].id };
}

const forClient = (requestFor) => ({
  allowed: EVERYONE,
  async request(firm) {
    const { id, agreement } = await withAgreement(firm);
    return requestFor(await clientOf(firm, id), agreement);
  },
});

const forHandlers = { allowed: HQ, forbidden: ['manager', 'agent'] };

export const samples = {
  'GET /agreement-texts': { allowed: ['master'] },
  'GET /agreement-texts/{id}': {
    allowed: ['master'],
    request: async (firm) => ({ params: { id: await enableSigning(firm) } }),
  },
  'POST /agreement-texts': {
    allowed: ['master'],
    async request(firm) {
      await enableSigning(firm);
      return { body: { ...startingAgreement, en: 'The fee is {fee}.' } };
    },
    rival: { en: 'Our fee is {fee}.' },
    version: async ({ master }) => (await master.call('GET /agreement-texts')).data.versions[0].id,
  },
  'GET /seal-certificate': { allowed: ['master'] },
  'POST /loans/{id}/agreements': {
    ...forHandlers,
    async request(firm) {
      await enableSigning(firm);
      return { params: { id: await firm.apply() }, body: { amount: '1400' } };
    },
    rival: { amount: '1500' },
  },
  'DELETE /loans/{id}/agreements/{agreement}': {
    ...forHandlers,
    request: async (firm) => ({ params: await withAgreement(firm) }),
    rival: {},
  },
  'GET /tracking/{token}/agreements': forClient(({ at }) => at()),
  'POST /tracking/{token}/agreements/{id}/signature': { ...forClient(({ signature }) => signature()), rival: {} },
  'GET /tracking/{token}/agreements/{id}/pdf': forClient(async ({ sign, at }, id) => {
    await sign();
    return at({ id });
  }),
};
