import { type Operation, toInstant } from '../platform/context';

const getBackupStatus: Operation<'GET /backups/status'> = async ({ db }) => {
  const latest = db.selectFrom('backups').selectAll().orderBy('id', 'desc').limit(1);
  const success = await latest.where('state', '=', 'done').executeTakeFirst();
  const failure = await latest
    .where('state', '=', 'failed')
    .where('id', '>', success?.id ?? 0)
    .executeTakeFirst();
  return {
    data: {
      last_success: success ? { at: toInstant(success.created_at), lost_documents: success.lost_documents } : null,
      failure: failure ? { at: toInstant(failure.created_at), reason: failure.failure ?? '' } : null,
    },
  };
};

export const backupOperations = { 'GET /backups/status': getBackupStatus };
