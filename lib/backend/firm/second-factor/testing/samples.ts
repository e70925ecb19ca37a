import { STAFF } from '../../../testing/callers';
import { PASSWORD } from '../../../testing/firm';
import { enrol } from './authenticator';

const withPassword = () => ({ body: { password: PASSWORD } });

/** The firm's people must keep logging in with a password, so these reach the operation and find nothing to work on. */
const withoutFactor = { allowed: [], otherwise: 409, request: withPassword };

let serial = 0;

export const samples = {
  'GET /second-factor': { allowed: STAFF },
  'POST /second-factor/start': { allowed: STAFF, request: withPassword },
  'POST /second-factor/confirm': {
    ...withoutFactor,
    request({ portal }) {
      portal.sql('update logins set pending_secret = null');
      return { body: { code: '123456' } };
    },
  },
  'POST /second-factor/recovery-codes': withoutFactor,
  'POST /second-factor/turn-off': withoutFactor,
  'GET /second-factor/roles': { allowed: ['master'] },
  'PUT /second-factor/roles': { allowed: ['master'], request: () => ({ body: { roles: [] } }) },
  'GET /second-factor/users': { allowed: ['master'] },
  'POST /users/{id}/reset-second-factor': {
    allowed: ['master'],
    async request({ portal, hire, agent }) {
      const user = await hire(`enrolled${serial++}`, 'Amir Hamzah', 'agent', agent.branch);
      await enrol(portal, user);
      return { params: { id: user.id }, ...withPassword() };
    },
  },
};
