import type { Feature } from '../../platform/context';
import type { Row } from '../../platform/database/database';
import { deleteExpiredLogins } from './logins';
import { deleteExpiredResetLinks } from './reset-links';

interface LoginTable extends Row {
  token_hash: string;
  user_id: number;
  device_name: string;
  last_seen_at: number;
  user_agent: string | null;
  address: string | null;
  /** An authenticator's secret that this login was shown, until a code proves that the app has it. */
  pending_secret: string | null;
}

declare module '../../platform/database/database' {
  interface Tables {
    logins: LoginTable;
    reset_links: { token_hash: string; user_id: number; expires_at: number };
  }
}

export const credentials = {
  tasks: [deleteExpiredLogins, deleteExpiredResetLinks],
  impersonal: ['logins', 'reset_links'],
} satisfies Feature;
