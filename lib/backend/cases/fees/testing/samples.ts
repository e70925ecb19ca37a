import { HQ } from '../../../testing/callers';
import { deskOf, forHandlers } from '../../../testing/desk';

export const samples = {
  'PUT /loans/{id}/agreed-fee': { ...forHandlers({ amount: '3000' }), rival: { amount: '3500' } },
  'POST /loans/{id}/payments': { ...forHandlers({ amount: '500' }), rival: {} },
  'DELETE /loans/{id}/payments/{payment}': {
    ...forHandlers(undefined, async (desk) => {
      await desk.pay('500');
      return { payment: (await desk.read()).fees.payments[0].id };
    }),
    rival: {},
  },
  'POST /loans/{id}/write-off': {
    ...forHandlers({ reason: 'Moved abroad' }, async (desk) => {
      await desk.agree('3000');
    }),
    rival: ({ master }, { params }) => deskOf(master, params.id).pay('500'),
  },
  'DELETE /loans/{id}/write-off': {
    ...forHandlers(undefined, async (desk) => {
      await desk.agree('3000');
      await desk.writeOff('Moved abroad');
    }),
    async rival({ master }, { params }) {
      const desk = deskOf(master, params.id);
      await desk.agree('4000');
      await desk.writeOff('The rest too');
    },
  },
  'GET /payments/toExcel': { allowed: [...HQ, 'manager', 'otherManager'] },
};
