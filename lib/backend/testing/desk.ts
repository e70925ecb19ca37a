import { afterAll } from 'vitest';
import { HQ, SEE_CASE } from './callers';
import { openFirm } from './firm';

/** One person's calls on the desk of one case. Changes resolve to the status and the answer. */
export function deskOf(person, id) {
  const change = (key, body, params) => person.attempt(key, { params: { id, ...params }, body });
  return {
    read: async () => (await person.call('GET /loans/{id}/desk', { params: { id } })).data,
    submit: (body) => change('POST /loans/{id}/submissions', body),
    replace: (submission, changes) =>
      change('PUT /loans/{id}/submissions/{submission}', { ...submission, ...changes }, { submission: submission.id }),
    edit: (submission, changes) =>
      change('PATCH /loans/{id}/submissions/{submission}', changes, { submission: submission.id }),
    remove: (submission) =>
      change('DELETE /loans/{id}/submissions/{submission}', undefined, { submission: submission.id }),
    estimate: (body) => change('PUT /loans/{id}/affordability', body),
    agree: (amount) => change('PUT /loans/{id}/agreed-fee', { amount }),
    pay: (amount, more) => change('POST /loans/{id}/payments', { amount, ...more }),
    reverse: (payment) => change('DELETE /loans/{id}/payments/{payment}', undefined, { payment: payment.id }),
    writeOff: (reason) => change('POST /loans/{id}/write-off', { reason }),
    takeWriteOffBack: () => change('DELETE /loans/{id}/write-off'),
    followUp: (date, note) => change('PUT /loans/{id}/follow-up', { date, note }),
    finishFollowUp: () => change('DELETE /loans/{id}/follow-up'),
  };
}

/** One firm for a whole file. `deskAt` makes a case at a status, and gives its assignee's desk. */
export async function openSharedFirm() {
  const firm = await openFirm({ shared: true, rateLimits: false });
  afterAll(() => firm.portal.close());
  async function deskAt(status, changes) {
    const id = await firm.caseAt(status, changes);
    return { id, desk: deskOf(firm.processor, id) };
  }
  return { ...firm, deskAt };
}

/** `prepare` gets the master's desk of a new case, and may give more parameters. */
const onCase = (body, prepare) => async (firm) => {
  const id = await firm.apply();
  return { params: { id, ...(await prepare?.(deskOf(firm.master, id))) }, body };
};

export const forViewers = (body, prepare) => ({ allowed: SEE_CASE, request: onCase(body, prepare) });

/** The lead's side sees the case, so it is refused with 403 where a stranger gets 404. */
export const forHandlers = (body, prepare) => ({
  allowed: HQ,
  forbidden: ['manager', 'agent'],
  request: onCase(body, prepare),
});
