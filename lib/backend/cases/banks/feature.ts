import type { Feature } from '../../platform/context';
import { KEPT, ofCases } from '../core/holding';
import { bankEvents } from './record';
import { addSubmission, removeSubmission, replaceSubmission } from './save-submission';

export const banks = {
  operations: {
    'POST /loans/{id}/submissions': addSubmission,
    'PUT /loans/{id}/submissions/{submission}': replaceSubmission,
    'DELETE /loans/{id}/submissions/{submission}': removeSubmission,
  },
  events: bankEvents,
  holdings: {
    bank_submissions: {
      rowsOf: ofCases,
      erasure: { reference: null, reason: null, bank: KEPT, submitted_on: KEPT, decided_on: KEPT },
    },
  },
} satisfies Feature;
