import type { Role } from '@/lib/domain/roles';
import type { Feature } from '../../platform/context';
import { recordsItself } from '../trail/record-call';
import { confirmEnrolment, getSecondFactor, renewRecoveryCodes, startEnrolment, turnOffSecondFactor } from './own';
import { listEnrolledUsers, resetSecondFactor } from './reset';
import { getRequiredRoles, setRequiredRoles } from './roles';

interface SecondFactorTable {
  user_id: number;
  secret: string;
  /** The half minute of the last code that was accepted. No code of it or before it counts again. */
  last_step: number;
  created_at: number;
}

declare module '../../platform/database/database' {
  interface Tables {
    second_factors: SecondFactorTable;
    /** A code is deleted when it is used. */
    recovery_codes: { user_id: number; code_hash: string };
    /** The roles that must have a second factor. */
    second_factor_roles: { role: Role };
  }
}

export const secondFactor = {
  operations: {
    'GET /second-factor': getSecondFactor,
    'POST /second-factor/start': startEnrolment,
    'POST /second-factor/confirm': confirmEnrolment,
    'POST /second-factor/recovery-codes': renewRecoveryCodes,
    'POST /second-factor/turn-off': turnOffSecondFactor,
    'GET /second-factor/roles': getRequiredRoles,
    'PUT /second-factor/roles': setRequiredRoles,
    'GET /second-factor/users': listEnrolledUsers,
    'POST /users/{id}/reset-second-factor': resetSecondFactor,
  },
  trail: { 'PUT /second-factor/roles': recordsItself, 'POST /users/{id}/reset-second-factor': recordsItself },
  secrets: {
    second_factors: { column: 'secret', rowId: 'user_id' },
    logins: { column: 'pending_secret', rowId: 'id' },
  },
  impersonal: ['second_factors', 'recovery_codes', 'second_factor_roles'],
} satisfies Feature;
