const allowed = ['master'];

const onNewCase = { allowed, request: async ({ apply }) => ({ params: { id: await apply() } }) };

export const privacySamples = {
  'GET /loans/{id}/customer': onNewCase,
  'GET /loans/{id}/export-customer': onNewCase,
  'POST /loans/{id}/erase-customer': onNewCase,
  'GET /retention': { allowed },
  'GET /retention/preview': { allowed, request: () => ({ query: { months: 84 } }) },
  'PUT /retention': { allowed, request: () => ({ body: { months: 84 } }) },
};
