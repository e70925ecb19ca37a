export const samples = {
  'GET /backups/status': { allowed: ['master'] },
};
