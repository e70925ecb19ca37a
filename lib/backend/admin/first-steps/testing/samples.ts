export const samples = {
  'GET /first-steps': { allowed: ['master'] },
  'PATCH /first-steps/{step}': {
    allowed: ['master'],
    request: () => ({ params: { step: 'mail' }, body: { is_skipped: true } }),
  },
};
