import { securitySamples } from '../account/testing/samples';
import { applicantSamples } from '../applications/testing/samples';
import { backupSamples } from '../backup/testing/samples';
import { businessSamples } from '../business/testing/samples';
import { deskSamples } from '../desk/testing/samples';
import { privacySamples } from '../privacy/testing/samples';
import { newDevice } from '../push/testing/device';
import { photo } from './files';
import { PASSWORD, setupForm } from './firm';

export const EVERYONE = ['master', 'assistant', 'manager', 'agent', 'otherManager', 'stranger', 'anonymous'];
const STAFF = EVERYONE.slice(0, -1);
const HQ = ['master', 'assistant'];
const SEE_CASE = [...HQ, 'manager', 'agent'];

let serial = 0;
const newEmail = () => `new${serial++}@teguh.test`;

const onNewCase =
  (call = {}) =>
  async ({ apply }) => ({ params: { id: await apply() }, ...call });

/**
 * A valid request for each endpoint, and who succeeds with it. The cases are `agent`'s, in `manager`'s branch.
 * Anyone else whose role may call gets `otherwise`, by default 404.
 */
export const samples = {
  ...backupSamples,
  'GET /health': { allowed: EVERYONE },
  'GET /capabilities': { allowed: EVERYONE },
  'GET /business': { allowed: EVERYONE },
  ...businessSamples,
  ...privacySamples,
  'GET /setup': { allowed: [], otherwise: 422, request: () => ({ query: { token: 'used' } }) },
  'POST /setup': { allowed: [], otherwise: 422, request: () => ({ body: { ...setupForm, token: 'used' } }) },

  'POST /login': { allowed: EVERYONE, request: ({ agent }) => ({ body: { email: agent.email, password: PASSWORD } }) },
  'POST /logout': { allowed: STAFF, endsLogin: true },
  'GET /me': { allowed: STAFF },
  ...securitySamples,
  'POST /password/email': { allowed: EVERYONE, request: ({ agent }) => ({ body: { email: agent.email } }) },
  'POST /password/reset': {
    allowed: EVERYONE,
    async request({ portal, colleague: { email } }) {
      const token = new URL(await portal.backend.issueResetLink(email)).searchParams.get('token');
      return { body: { token, email, password: PASSWORD, password_confirmation: PASSWORD } };
    },
  },

  'GET /verify-referral': { allowed: EVERYONE, request: () => ({ query: { ref: 'SitiAminah' } }) },
  'POST /loans': { allowed: EVERYONE, request: async ({ form }) => ({ body: await form() }) },
  ...applicantSamples,

  'GET /loans': { allowed: [...HQ, 'manager', 'otherManager'] },
  'GET /my-cases': { allowed: STAFF },
  'GET /loans/overview': { allowed: STAFF },
  'GET /customers': { allowed: ['master'] },
  'GET /loans/toExcel': { allowed: ['master'] },

  'GET /loans/{id}': { allowed: SEE_CASE, request: onNewCase() },
  'PUT /loans/{id}': { allowed: SEE_CASE, request: onNewCase({ body: { employment_position: 'Buyer' } }) },
  'GET /loans/{id}/status': { allowed: SEE_CASE, request: onNewCase() },
  'PATCH /loans/{id}/update-status': { allowed: SEE_CASE, request: onNewCase({ body: { status: 'submitted' } }) },
  'PATCH /loans/{id}/assign-case': {
    allowed: HQ,
    request: (firm) => onNewCase({ body: { assignee_id: firm.processor.id } })(firm),
  },
  'POST /loans/{id}/notes': { allowed: SEE_CASE, request: onNewCase({ body: { content: 'Called' } }) },

  ...deskSamples,

  'POST /loans/upload-document': { allowed: STAFF, otherwise: 401, request: async () => ({ file: await photo() }) },
  'GET /documents/{id}': {
    allowed: SEE_CASE,
    async request({ master, apply }) {
      const { id_card } = await master.read(await apply());
      return { params: { id: id_card[0].split('/').at(-1) } };
    },
  },
  'GET /loans/{id}/download-document': { allowed: SEE_CASE, request: onNewCase({ query: { type: 'id_card' } }) },
  'GET /loan/{id}/pdf': { allowed: SEE_CASE, request: onNewCase() },

  'GET /loans/{id}/bank-pack': { allowed: SEE_CASE, request: onNewCase({ query: { files: 'none' } }) },
  'POST /loans/{id}/bank-pack': { allowed: SEE_CASE, request: onNewCase({ body: { files: 'none' } }) },
  'GET /reports': { allowed: STAFF },

  'GET /colleagues': { allowed: [...HQ, 'manager', 'otherManager'] },
  'GET /users/{id}/workload': {
    allowed: ['master', 'manager'],
    otherwise: 403,
    request: ({ agent }) => ({ params: { id: agent.id } }),
  },
  'PATCH /loans/{id}/lead': {
    allowed: [...HQ, 'manager'],
    request: (firm) => onNewCase({ body: { user_id: firm.colleague.id } })(firm),
  },

  'GET /push': { allowed: STAFF },
  'PUT /push': {
    allowed: [],
    otherwise: 422,
    request: () => ({ body: newDevice('https://no-service.test/1').subscription }),
  },
  'DELETE /push': { allowed: STAFF },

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
  },
  'GET /assignee': { allowed: STAFF },
  'GET /agent': { allowed: STAFF, request: ({ agent }) => ({ query: { branch_id: agent.branch.id } }) },

  'GET /notifications': { allowed: STAFF },
  'GET /notifications/unread/count': { allowed: STAFF },
  'POST /notifications/read/all': { allowed: STAFF },
  'POST /notifications/{id}/read': {
    allowed: ['agent'],
    async request({ agent, apply }) {
      await apply();
      return { params: { id: (await agent.call('GET /notifications')).data[0].id } };
    },
  },
};
