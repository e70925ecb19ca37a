import { forViewers } from '../../../testing/desk';

export const samples = {
  'PUT /loans/{id}/follow-up': forViewers({ date: '2026-06-20', note: 'Call the bank' }),
  'DELETE /loans/{id}/follow-up': forViewers(),
};
