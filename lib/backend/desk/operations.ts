import { saveAffordability } from './affordability';
import { addSubmission, removeSubmission, replaceSubmission } from './banks/save-submission';
import { setAgreedFee, takeWriteOffBack, writeOff } from './fees/agreed-fee';
import { exportPayments } from './fees/export-payments';
import { addPayment, reversePayment } from './fees/payments';
import { finishFollowUp, setFollowUp } from './follow-ups/follow-up';
import { getDesk } from './get-desk';

export const deskOperations = {
  'GET /loans/{id}/desk': getDesk,
  'POST /loans/{id}/submissions': addSubmission,
  'PUT /loans/{id}/submissions/{submission}': replaceSubmission,
  'DELETE /loans/{id}/submissions/{submission}': removeSubmission,
  'PUT /loans/{id}/affordability': saveAffordability,
  'PUT /loans/{id}/agreed-fee': setAgreedFee,
  'POST /loans/{id}/payments': addPayment,
  'DELETE /loans/{id}/payments/{payment}': reversePayment,
  'POST /loans/{id}/write-off': writeOff,
  'DELETE /loans/{id}/write-off': takeWriteOffBack,
  'PUT /loans/{id}/follow-up': setFollowUp,
  'DELETE /loans/{id}/follow-up': finishFollowUp,
  'GET /payments/toExcel': exportPayments,
};
