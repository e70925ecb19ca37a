import { leadFor } from '../../firm/team/referral-codes';
import type { Feature, Operation } from '../../platform/context';
import { receiptFor } from '../tracking/links';
import { formEvents, submitApplication } from './submit';

const verifyReferral: Operation<'GET /verify-referral'> = async (context, { query }) => {
  const lead = await leadFor(context, query.ref);
  return { data: { advisor_name: lead.name, advisor_phone: lead.phone ?? undefined } };
};

export const form = {
  operations: {
    'GET /verify-referral': verifyReferral,
    'POST /loans': submitApplication,
  },
  replays: { 'POST /loans': async (context, { caseId }) => ({ data: await receiptFor(context, caseId) }) },
  events: formEvents,
} satisfies Feature;
