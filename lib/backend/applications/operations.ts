import { verifyReferral } from './referral';
import { submitApplication } from './submit';

export const applicationOperations = {
  'GET /verify-referral': verifyReferral,
  'POST /loans': submitApplication,
};
