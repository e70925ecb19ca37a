const failure = { kind: 'push', reason: 'The push service was not reached.' };
const shown = async ({ master }) => ({ now: (await master.call('GET /background')).data.now });

export const samples = {
  'GET /background': { allowed: ['master'] },
  'POST /background/retry': { allowed: ['master'], request: () => ({ body: failure }) },
  'POST /background/dismiss': {
    allowed: ['master'],
    request: async (firm) => ({ body: { ...failure, ...(await shown(firm)) } }),
  },
  'POST /background/confirm-clock': { allowed: ['master'], request: async (firm) => ({ body: await shown(firm) }) },
};
