import { checkDraftLink, makeDraftLink, openDraftLink } from './links';
import { listDrafts, noteNudge } from './list';
import { getDraft, startOver } from './on-device';
import { saveDraft } from './save';

export const draftOperations = {
  'GET /draft': getDraft,
  'PUT /draft': saveDraft,
  'DELETE /draft': startOver,
  'POST /draft/links': makeDraftLink,
  'GET /draft/links/{token}': checkDraftLink,
  'POST /draft/links/{token}/open': openDraftLink,
  'GET /drafts': listDrafts,
  'POST /drafts/{id}/nudge': noteNudge,
};
