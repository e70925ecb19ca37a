import { HQ } from '../../../testing/callers';
import { forHandlers } from '../../../testing/desk';

export const samples = {
  'PUT /loans/{id}/agreed-fee': forHandlers({ amount: '3000' }),
  'POST /loans/{id}/payments': forHandlers({ amount: '500' }),
  'DELETE /loans/{id}/payments/{payment}': forHandlers(undefined, async (desk) => {
    await desk.pay('500');
    return { payment: (await desk.read()).fees.payments[0].id };
  }),
  'POST /loans/{id}/write-off': forHandlers({ reason: 'Moved abroad' }, async (desk) => {
    await desk.agree('3000');
  }),
  'DELETE /loans/{id}/write-off': forHandlers(undefined, async (desk) => {
    await desk.agree('3000');
    await desk.writeOff('Moved abroad');
  }),
  'GET /payments/toExcel': { allowed: [...HQ, 'manager', 'otherManager'] },
};
