import { forViewers } from '../../../testing/desk';

export const samples = {
  'GET /loans/{id}/desk': forViewers(),
};
