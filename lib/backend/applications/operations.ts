import { draftOperations } from '../drafts/operations';
import { trackingOperations } from '../tracking/operations';
import { verifyReferral } from './referral';
import { submitApplication } from './submit';

export const applicationOperations = {
  'GET /verify-referral': verifyReferral,
  'POST /loans': submitApplication,
  ...draftOperations,
  ...trackingOperations,
};
