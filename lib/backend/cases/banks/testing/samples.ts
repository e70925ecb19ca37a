import { forHandlers } from '../../../testing/desk';

async function withSubmission(desk) {
  await desk.submit({ bank: 'CIMB' });
  return { submission: (await desk.read()).submissions[0].id };
}

const offer = { bank: 'RHB', outcome: 'approved', offer_amount: '50000', offer_rate: '5', offer_months: 60 };

export const samples = {
  'POST /loans/{id}/submissions': forHandlers(offer),
  'PUT /loans/{id}/submissions/{submission}': forHandlers(offer, withSubmission),
  'DELETE /loans/{id}/submissions/{submission}': forHandlers(undefined, withSubmission),
};
