import { z } from 'zod';
import { data, instant } from '../../answers';
import type { EndpointTable } from '../../endpoint';

const backupStatus = z.object({
  last_success: z.object({ at: instant, lost_documents: z.int() }).nullable(),
  /** The latest failure, unless a success followed it. */
  failure: z.object({ at: instant, reason: z.string() }).nullable(),
});

export type BackupStatus = z.infer<typeof backupStatus>;

export const backupEndpoints = {
  'GET /backups/status': {
    summary: 'When the data was last backed up',
    access: ['master'],
    feature: 'backups',
    answer: data(backupStatus),
  },
} as const satisfies EndpointTable;
