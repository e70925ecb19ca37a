import { defineEvents } from '../../cases/core/events';
import { termsIn } from '../../cases/fees/terms';

export const signingEvents = defineEvents({
  agreement_sent: {
    logged: (details) =>
      `Sent the agreement for ${termsIn(details)}.${details.voids ? ' The one that waited is void.' : ''}`,
    news: (actor) => `${actor} sent the agreement to sign`,
  },
  agreement_voided: { logged: () => 'The agreement that waited for a signature is void.' },
  agreement_signature: {
    logged: (details) =>
      `The applicant signed the agreement for ${termsIn(details)}${details.witnessed ? ', in a browser with a staff login' : ''}.`,
    news: (actor) => `${actor} signed the agreement`,
  },
});
