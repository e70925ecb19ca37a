import type { Feature } from '../../platform/context';
import { KEPT, ofCases } from '../core/holding';
import { addSubmission, editSubmission, removeSubmission, replaceSubmission } from './save-submission';
import { bankEvents, settleBanks } from './settle';

export const banks = {
  operations: {
    'POST /loans/{id}/submissions': addSubmission,
    'PUT /loans/{id}/submissions/{submission}': replaceSubmission,
    'PATCH /loans/{id}/submissions/{submission}': editSubmission,
    'DELETE /loans/{id}/submissions/{submission}': removeSubmission,
  },
  events: bankEvents,
  settleCase: settleBanks,
  holdings: {
    bank_submissions: {
      rowsOf: ofCases,
      erasure: { reference: null, reason: null, bank: KEPT, submitted_on: KEPT, decided_on: KEPT },
    },
  },
} satisfies Feature;
