import { capabilities } from '@/lib/contract/capabilities';
import type { Feature } from '../context';
import { deleteEndedWindows } from '../rate-limits';
import { deleteOldWriteKeys } from '../repeats/keys';
import { findWrite } from '../repeats/replay';
import { checkHealth } from './health';

declare module '../database/database' {
  interface Tables {
    /** One row, which each check writes. */
    health_checks: { id: 1; checked_at: number };
  }
}

export const service = {
  operations: {
    'GET /health': checkHealth,
    'GET /writes': findWrite,
    'GET /capabilities': async ({ mailer }) => ({ data: { features: [...capabilities], sends_mail: mailer.delivers } }),
  },
  tasks: [deleteEndedWindows, deleteOldWriteKeys],
  impersonal: ['health_checks', 'rate_windows', 'tasks', 'clock'],
} satisfies Feature;
