import { defineEvents } from '../../cases/core/events';

const counted = (count: unknown) =>
  count === 1 ? 'an open case' : `${Number(count).toLocaleString('en-MY')} open cases`;

export const handOverEvents = defineEvents({
  lead: {
    logged: ({ from, to }) => `Changed the lead from ${from} to ${to}.`,
    news: (actor, { to }) => `${actor} made ${to} the lead`,
  },
  hand_over: {
    logged: ({ from, to }) => `Handed the case over from ${from} to ${to ?? 'HQ, to be assigned anew'}.`,
    news: (actor, { from, to, cases }) =>
      to === null
        ? `${actor} sent ${counted(cases)} of ${from} back to HQ, to be assigned anew`
        : `${actor} handed you ${counted(cases)} of ${from}`,
    isWarning: true,
  },
});
