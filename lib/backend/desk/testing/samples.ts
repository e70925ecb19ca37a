import { deskOf } from './desk';

const HQ = ['master', 'assistant'];
const SEE_CASE = [...HQ, 'manager', 'agent'];

/** `prepare` gets the master's desk of a new case, and may give more parameters. */
const onCase = (body, prepare) => async (firm) => {
  const id = await firm.apply();
  return { params: { id, ...(await prepare?.(deskOf(firm.master, id))) }, body };
};

const forViewers = (body) => ({ allowed: SEE_CASE, request: onCase(body) });

/** The lead's side sees the case, so it is refused with 403 where a stranger gets 404. */
const forHandlers = (body, prepare) => ({
  allowed: HQ,
  forbidden: ['manager', 'agent'],
  request: onCase(body, prepare),
});

async function withSubmission(desk) {
  await desk.submit({ bank: 'CIMB' });
  return { submission: (await desk.read()).submissions[0].id };
}

const offer = { bank: 'RHB', outcome: 'approved', offer_amount: '50000', offer_rate: '5', offer_months: 60 };

export const deskSamples = {
  'GET /loans/{id}/desk': forViewers(),
  'POST /loans/{id}/submissions': forHandlers(offer),
  'PUT /loans/{id}/submissions/{submission}': forHandlers(offer, withSubmission),
  'DELETE /loans/{id}/submissions/{submission}': forHandlers(undefined, withSubmission),
  'PUT /loans/{id}/affordability': forViewers({ net_income: '5000', wanted_amount: '50000', rate: '5', months: 60 }),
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
  'PUT /loans/{id}/follow-up': forViewers({ date: '2026-06-20', note: 'Call the bank' }),
  'DELETE /loans/{id}/follow-up': forViewers(),
  'GET /payments/toExcel': { allowed: [...HQ, 'manager', 'otherManager'] },
};
