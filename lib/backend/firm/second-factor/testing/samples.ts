import { STAFF, versionAt } from '../../../testing/callers';
import { PASSWORD } from '../../../testing/firm';
import { codeAt, enrol } from './authenticator';

const withPassword = () => ({ body: { password: PASSWORD } });

/** The firm's people must keep logging in with a password, so these reach the operation and find nothing to work on. */
const withoutFactor = { allowed: [], otherwise: 409, request: withPassword };

let serial = 0;

/** Someone with a second factor, and their proof. */
async function enrolledUser({ portal, hire, agent }) {
  const caller = await hire(`enrolled${serial++}`, 'Amir Hamzah', 'agent', agent.branch);
  const { nextCode } = await enrol(portal, caller);
  return { caller, body: { password: PASSWORD, code: nextCode() } };
}

export const samples = {
  'GET /second-factor': { allowed: STAFF },
  'POST /second-factor/start': { allowed: STAFF, request: withPassword },
  'POST /second-factor/confirm': {
    ...withoutFactor,
    request({ portal }) {
      portal.sql('update logins set pending_secret = null');
      return { body: { code: '123456' } };
    },
    async succeeding({ portal, hire, agent }) {
      const caller = await hire(`enrolled${serial++}`, 'Amir Hamzah', 'agent', agent.branch);
      const { secret } = (await caller.call('POST /second-factor/start', withPassword())).data;
      return { caller, body: { code: codeAt(secret, portal.settings.now().getTime()) } };
    },
  },
  'POST /second-factor/recovery-codes': { ...withoutFactor, succeeding: enrolledUser },
  'POST /second-factor/turn-off': { ...withoutFactor, succeeding: enrolledUser },
  'GET /second-factor/roles': { allowed: ['master'] },
  'PUT /second-factor/roles': {
    allowed: ['master'],
    request: () => ({ body: { roles: [] } }),
    rival: { roles: ['assistant_master'] },
    version: async ({ master }) => (await master.call('GET /second-factor/roles')).version,
  },
  'GET /second-factor/users': { allowed: ['master'] },
  'POST /users/{id}/reset-second-factor': {
    allowed: ['master'],
    async request({ portal, hire, agent }) {
      const user = await hire(`enrolled${serial++}`, 'Amir Hamzah', 'agent', agent.branch);
      const { nextCode } = await enrol(portal, user);
      return { params: { id: user.id }, ...withPassword(), enrolAnew: () => enrol(portal, user, { code: nextCode() }) };
    },
    rival: (_, { enrolAnew }) => enrolAnew(),
    version: versionAt('GET /users/{id}'),
  },
};
