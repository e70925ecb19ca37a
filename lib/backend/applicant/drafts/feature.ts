import type { Feature } from '../../platform/context';
import { deleteExpiredDrafts } from './delete';
import { opensFileOfDraft } from './files';
import { checkDraftLink, makeDraftLink, openDraftLink, presentOpened } from './links';
import { listDrafts, noteNudge } from './list';
import { getDraft, startOver } from './on-device';
import { changeDraft, presentChanged, presentReplaced, replaceDraft } from './save';
import { draftHoldings } from './tables';

export const drafts = {
  operations: {
    'GET /draft': getDraft,
    'PUT /draft': replaceDraft,
    'PATCH /draft': changeDraft,
    'DELETE /draft': startOver,
    'POST /draft/links': makeDraftLink,
    'GET /draft/links/{token}': checkDraftLink,
    'POST /draft/links/{token}/open': openDraftLink,
    'GET /drafts': listDrafts,
    'POST /drafts/{id}/nudge': noteNudge,
  },
  replays: {
    'PUT /draft': presentReplaced,
    'PATCH /draft': presentChanged,
    'POST /draft/links/{token}/open': presentOpened,
  },
  trail: { 'GET /drafts': () => ({ action: 'drafts_listed' }) },
  tasks: [deleteExpiredDrafts],
  holdings: draftHoldings,
  opensFile: opensFileOfDraft,
} satisfies Feature;
