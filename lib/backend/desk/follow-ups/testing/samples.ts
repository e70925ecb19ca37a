import { deskOf, forViewers } from '../../../testing/desk';

export const samples = {
  'PUT /loans/{id}/follow-up': {
    ...forViewers({ date: '2026-06-20', note: 'Call the bank' }),
    rival: { note: 'Visit' },
  },
  'DELETE /loans/{id}/follow-up': {
    ...forViewers(),
    rival: ({ agent }, { params }) => deskOf(agent, params.id).followUp('2026-06-21'),
  },
};
