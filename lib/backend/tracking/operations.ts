import { answerRequest } from './answer';
import { requestDocuments, turnDownFile, withdrawRequest } from './ask';
import { followCase } from './follow';
import { shareLink } from './links';
import { listRequests } from './requests';

export const trackingOperations = {
  'GET /tracking/{token}': followCase,
  'POST /tracking/{token}/requests/{id}': answerRequest,
  'POST /loans/{id}/tracking-link': shareLink,
  'GET /loans/{id}/requests': listRequests,
  'POST /loans/{id}/requests': requestDocuments,
  'DELETE /loans/{id}/requests/{request}': withdrawRequest,
  'POST /loans/{id}/turn-down': turnDownFile,
};
