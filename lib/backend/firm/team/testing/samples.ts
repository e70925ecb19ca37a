import { STAFF, versionAt } from '../../../testing/callers';
import { PASSWORD } from '../../../testing/firm';

let serial = 0;

const newEmail = () => `new${serial++}@teguh.test`;

export const samples = {
  'GET /branches': { allowed: STAFF },
  'GET /branches/{id}': { allowed: STAFF, request: ({ agent }) => ({ params: { id: agent.branch.id } }) },
  'POST /branches': {
    allowed: ['master'],
    request: () => ({
      body: { name: `Branch ${serial++}`, manager_name: 'Ali', manager_email: newEmail(), manager_password: PASSWORD },
    }),
  },
  'PUT /branches/{id}': {
    allowed: ['master'],
    request: ({ agent }) => ({ params: { id: agent.branch.id }, body: { name: 'Ipoh' } }),
    rival: { name: 'Ipoh Garden' },
    version: versionAt('GET /branches/{id}'),
  },
  'GET /users': { allowed: STAFF },
  'GET /users/{id}': { allowed: STAFF, request: ({ agent }) => ({ params: { id: agent.id } }) },
  'POST /users': {
    allowed: ['master', 'manager'],
    otherwise: 403,
    request: ({ agent }) => ({
      body: { name: 'Ali', email: newEmail(), password: PASSWORD, status: 'active', branch_id: agent.branch.id },
    }),
  },
  'PUT /users/{id}': {
    allowed: ['master', 'manager'],
    otherwise: 403,
    request: ({ colleague }) => ({ params: { id: colleague.id }, body: { name: `Daniel ${serial++}` } }),
    rival: { name: 'Daniel W.' },
    version: versionAt('GET /users/{id}'),
  },
  'GET /assignee': { allowed: STAFF },
  'GET /agent': { allowed: STAFF, request: ({ agent }) => ({ query: { branch_id: agent.branch.id } }) },
};
