export const securitySamples = {
  'GET /access-trail': { allowed: ['master'] },
};
