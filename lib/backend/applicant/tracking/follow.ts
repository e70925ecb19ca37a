import type { Tracking } from '@/lib/contract/endpoints/applicant/tracking';
import type { StoredCase } from '../../cases/core/tables';
import { findUser } from '../../firm/team/users/read';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { trackedCase } from './links';
import { progressOfCase } from './progress';
import { currentRequests } from './requests';

declare module '../../platform/context' {
  interface Feature {
    /** What it holds for the client behind their IC, without a name or an amount. */
    papersOf?(db: Db, stored: StoredCase): Promise<Pick<Tracking, 'agreement' | 'bill'>>;
  }
}

export const followCase: Operation<'GET /tracking/{token}'> = async ({ db, now, features }, { params }) => {
  const stored = await trackedCase(db, params.token, now());
  const lead = await findUser(db, stored.lead_id);
  const papers = {};
  for (const feature of features) Object.assign(papers, await feature.papersOf?.(db, stored));
  return {
    data: {
      id: stored.id,
      language: stored.language,
      ...(await progressOfCase(db, stored)),
      advisor_name: lead.name,
      // Someone who has left is not to be rung by the firm's clients.
      advisor_phone: (lead.status === 'active' && lead.phone) || undefined,
      requests: await currentRequests(db, stored, now()),
      ...papers,
    },
  };
};
