import { deskOf, forHandlers } from '../../../testing/desk';

async function withSubmission(desk) {
  await desk.submit({ bank: 'CIMB' });
  return { submission: (await desk.read()).submissions[0].id };
}

const offer = { bank: 'RHB', outcome: 'approved', offer_amount: '50000', offer_rate: '5', offer_months: 60 };

export const samples = {
  'POST /loans/{id}/submissions': {
    ...forHandlers({ ...offer, offer_answer: 'accepted' }),
    rival: { bank: 'Maybank' },
  },
  'PUT /loans/{id}/submissions/{submission}': {
    ...forHandlers(offer, withSubmission),
    rival: { offer_amount: '40000' },
  },
  'PATCH /loans/{id}/submissions/{submission}': {
    ...forHandlers({ reference: 'PL-1' }, withSubmission),
    rival: { reference: 'PL-2' },
  },
  'DELETE /loans/{id}/submissions/{submission}': {
    ...forHandlers(undefined, withSubmission),
    rival: ({ master }, { params }) => deskOf(master, params.id).edit({ id: params.submission }, offer),
  },
};
