/** One person's calls on the desk of one case. Changes resolve to the status and the answer. */
export function deskOf(person, id) {
  const change = (key, body, params) => person.attempt(key, { params: { id, ...params }, body });
  return {
    read: async () => (await person.call('GET /loans/{id}/desk', { params: { id } })).data,
    submit: (body) => change('POST /loans/{id}/submissions', body),
    replace: (submission, changes) =>
      change('PUT /loans/{id}/submissions/{submission}', { ...submission, ...changes }, { submission: submission.id }),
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
