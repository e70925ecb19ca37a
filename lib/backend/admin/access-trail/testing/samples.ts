export const samples = {
  'GET /access-trail': { allowed: ['master'] },
};
