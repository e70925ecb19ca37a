import type { Role } from '@/lib/domain/roles';
import type { Feature } from '../../platform/context';
import type { Row } from '../../platform/database/database';
import type { VersionColumns } from '../../platform/versions';
import { changedSetting } from '../trail/record-call';
import { getBranch, listBranches } from './branches/read';
import { createBranch, updateBranch } from './branches/write';
import { createUser } from './users/create';
import { getUser, listAgents, listUsers } from './users/read';
import { updateUser } from './users/update';

interface UserTable extends Row, VersionColumns {
  name: string;
  /** The name as it is searched and sorted. */
  name_key: string;
  email: string;
  phone: string | null;
  password_hash: string;
  role: Role;
  status: 'active' | 'inactive';
  branch_id: number;
}

declare module '../../platform/database/database' {
  interface Tables {
    branches: Row & VersionColumns & { name: string; name_key: string; is_processing: number };
    users: UserTable;
    /** Cases go to the holder, who is a successor once the code has been handed on. */
    referral_codes: { code_key: string; code: string; made_for_id: number; holder_id: number };
  }

  interface Locks {
    team: 'team';
  }
}

export const team = {
  operations: {
    'GET /branches': listBranches,
    'GET /branches/{id}': getBranch,
    'POST /branches': createBranch,
    'PUT /branches/{id}': updateBranch,
    'GET /users': listUsers,
    'GET /users/{id}': getUser,
    'POST /users': createUser,
    'PUT /users/{id}': updateUser,
    'GET /agent': listAgents,
  },
  trail: {
    'POST /branches': () => changedSetting('Branch added'),
    'PUT /branches/{id}': () => changedSetting('Branch edited'),
  },
  impersonal: ['branches', 'users', 'referral_codes'],
} satisfies Feature;
