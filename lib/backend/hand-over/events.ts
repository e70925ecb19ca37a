import type { EventWording } from '../cases/event-wording';

export const handOverEvents = {
  lead: {
    logged: ({ from, to }) => `Changed the lead from ${from} to ${to}.`,
    news: (actor, { to }) => `${actor} made ${to} the lead`,
  },
  hand_over: {
    logged: ({ from, to }) => `Handed the case over from ${from} to ${to ?? 'HQ, to be assigned anew'}.`,
    news: (actor, { from, cases }) =>
      `${actor} handed you ${cases === 1 ? 'an open case' : `${cases} open cases`} of ${from}`,
  },
} satisfies Record<string, EventWording>;
