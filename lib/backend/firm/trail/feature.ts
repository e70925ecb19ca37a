import type { Generated } from 'kysely';
import type { Feature } from '../../platform/context';
import type { TrailAction } from './actions';

/** Only ever added to. It holds ids and fixed words, so erasing a customer leaves nothing of them here. */
interface AccessTrailTable {
  id: Generated<number>;
  action: TrailAction;
  /** Who did it. Null at the command line, and for someone who is not logged in. */
  user_id: number | null;
  /** The user to whose account it was done. */
  subject_id: number | null;
  case_id: number | null;
  /** Words of the portal's own, never anything that was typed. */
  detail: string | null;
  address: string | null;
  created_at: number;
}

declare module '../../platform/database/database' {
  interface Tables {
    access_trail: AccessTrailTable;
  }
}

export const trail = {
  // It points to cases by id, and has to outlast them.
  impersonal: ['access_trail'],
} satisfies Feature;
