import type { Feature } from '../../platform/context';
import { finishFollowUp, setFollowUp } from './follow-up';
import { followUpEvents, sendReminders } from './remind';

export const followUps = {
  operations: {
    'PUT /loans/{id}/follow-up': setFollowUp,
    'DELETE /loans/{id}/follow-up': finishFollowUp,
  },
  events: followUpEvents,
  tasks: [sendReminders],
} satisfies Feature;
