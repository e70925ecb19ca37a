import { ofCases } from '../../cases/core/holding';
import { leadFor } from '../../firm/team/referral-codes';
import type { Feature, Operation } from '../../platform/context';
import { deleteOldIdempotencyKeys } from './idempotency';
import { formEvents, submitApplication } from './submit';

declare module '../../platform/database/database' {
  interface Tables {
    idempotency_keys: { key_hash: string; body_hash: string; case_id: number; created_at: number };
  }

  interface Locks {
    submission: `submission:${string}`;
  }
}

const verifyReferral: Operation<'GET /verify-referral'> = async (context, { query }) => {
  const lead = await leadFor(context, query.ref);
  return { data: { advisor_name: lead.name } };
};

export const form = {
  operations: {
    'GET /verify-referral': verifyReferral,
    'POST /loans': submitApplication,
  },
  events: formEvents,
  tasks: [deleteOldIdempotencyKeys],
  holdings: { idempotency_keys: { rowsOf: ofCases, erasure: 'delete', internal: true } },
} satisfies Feature;
