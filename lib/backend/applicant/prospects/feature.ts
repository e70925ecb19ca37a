import { KEPT, ofCases } from '../../cases/core/holding';
import type { Feature } from '../../platform/context';
import { joinToCase, prospectEvents } from './convert';
import { getPrefill } from './links';
import { getProspect, listProspects } from './read';
import { addProspect, editProspect, markLost, noteLinkSent, takeUpAgain } from './save';
import { erasedProspect } from './tables';

export const prospects = {
  operations: {
    'GET /prospects': listProspects,
    'POST /prospects': addProspect,
    'GET /prospects/{id}': getProspect,
    'PATCH /prospects/{id}': editProspect,
    'POST /prospects/{id}/link-sent': noteLinkSent,
    'POST /prospects/{id}/lost': markLost,
    'DELETE /prospects/{id}/lost': takeUpAgain,
    'POST /prospects/{id}/case': joinToCase,
    'GET /prospect-links/{token}': getPrefill,
  },
  events: prospectEvents,
  trail: {
    'GET /prospects': () => ({ action: 'prospects_listed' }),
    'GET /prospects/{id}': () => ({ action: 'prospects_listed' }),
  },
  holdings: {
    prospects: {
      rowsOf: ofCases,
      erasure: { ...erasedProspect, saved_on: KEPT, changed: KEPT },
      counted: ['entry as a prospect', 'entries as a prospect'],
    },
  },
} satisfies Feature;
