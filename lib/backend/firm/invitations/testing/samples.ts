import { EVERYONE } from '../../../testing/callers';
import { PASSWORD } from '../../../testing/firm';

let serial = 0;

const newEmail = () => `invited${serial++}@teguh.test`;

const newPerson = ({ agent }) => ({ body: { name: 'Aina', email: newEmail(), branch_id: agent.branch.id } });

const pasted = ({ agent }) => ({ text: `Aina, ${newEmail()}`, branch_id: agent.branch.id });

const ofInvitation = async (firm) => ({ params: (await firm.master.call('POST /invitations', newPerson(firm))).data });

async function newToken(firm) {
  const { data } = await firm.master.call('POST /invitations/{id}/link', await ofInvitation(firm));
  return data.url.split('/').at(-1);
}

const allowed = ['master', 'manager'];

export const samples = {
  'GET /invitations': { allowed: [...allowed, 'otherManager'] },
  'POST /invitations': { allowed, otherwise: 403, request: newPerson },
  'POST /invitations/preview': { allowed, otherwise: 403, request: (firm) => ({ body: pasted(firm) }) },
  'POST /invitations/batch': {
    allowed,
    otherwise: 403,
    request: (firm) => ({ body: { ...pasted(firm), lines: [1] } }),
    rival: {},
  },
  'POST /invitations/{id}/link': { allowed, request: ofInvitation },
  'POST /invitations/{id}/mail': { allowed, request: ofInvitation },
  'DELETE /invitations/{id}': { allowed, request: ofInvitation, rival: {} },
  'GET /join': { allowed: EVERYONE, request: async (firm) => ({ query: { token: await newToken(firm) } }) },
  'POST /join': {
    allowed: EVERYONE,
    request: async (firm) => ({ body: { token: await newToken(firm), name: 'Aina', password: PASSWORD } }),
    rival: {},
  },
};
