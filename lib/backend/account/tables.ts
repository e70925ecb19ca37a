import type { Generated } from 'kysely';
import type { Role } from '@/lib/domain/roles';
import type { TrailAction } from '../trail/actions';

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

interface SecondFactorTable {
  user_id: number;
  secret: string;
  /** The half minute of the last code that was accepted. No code of it or before it counts again. */
  last_step: number;
  created_at: number;
}

export interface LoginColumns {
  user_agent: string | null;
  address: string | null;
  /** An authenticator's secret that this login was shown, until a code proves that the app has it. */
  pending_secret: string | null;
}

export interface SecurityTables {
  access_trail: AccessTrailTable;
  second_factors: SecondFactorTable;
  /** A code is deleted when it is used. */
  recovery_codes: { user_id: number; code_hash: string };
  /** The roles that must have a second factor. */
  second_factor_roles: { role: Role };
}
