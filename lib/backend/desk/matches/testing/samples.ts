import { forViewers } from '../../../testing/desk';
import { onProspect } from '../../../testing/prospects';

export const samples = {
  'GET /loans/{id}/lenders': forViewers(),
  'GET /prospects/{id}/lenders': onProspect(),
};
