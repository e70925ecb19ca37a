import { findUser } from '../../firm/team/users/read';
import type { Operation } from '../../platform/context';
import { trackedCase } from './links';
import { progressOfCase } from './progress';
import { currentRequests } from './requests';

export const followCase: Operation<'GET /tracking/{token}'> = async ({ db, now }, { params }) => {
  const stored = await trackedCase(db, params.token, now());
  const lead = await findUser(db, stored.lead_id);
  return {
    data: {
      id: stored.id,
      language: stored.language,
      ...(await progressOfCase(db, stored)),
      advisor_name: lead.name,
      // Someone who has left is not to be rung by the firm's clients.
      advisor_phone: (lead.status === 'active' && lead.phone) || undefined,
      requests: await currentRequests(db, stored, now()),
    },
  };
};
