export const backupSamples = { 'GET /backups/status': { allowed: ['master'] } };
