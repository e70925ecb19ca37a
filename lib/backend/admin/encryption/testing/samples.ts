export const samples = {
  'GET /protection': { allowed: ['master'] },
};
