import { documentLabels } from '@/lib/domain/application/labels';
import { documentTypes } from '@/lib/domain/documents';
import type { EventDetails, EventWording } from '../cases/event-wording';

const list = new Intl.ListFormat('en-GB');

/** `types` holds document types, with commas between. */
function named({ types }: EventDetails): string {
  const listed = String(types).split(',');
  return list.format(documentTypes.filter((type) => listed.includes(type)).map((type) => documentLabels[type]));
}

const fileSent = (details: EventDetails) => `The applicant sent a file for ${named(details)}.`;

export const applicantEvents = {
  attestation: { logged: () => "Filled in the form for the client, and attested the client's consent." },
  link_replaced: { logged: () => 'Replaced the tracking link.' },
  request: {
    logged: (details) => `Asked the applicant for ${named(details)}.`,
    news: (actor, details) => `${actor} asked the applicant for ${named(details)}`,
  },
  turn_down: {
    logged: (details) => `Turned down a file under ${named(details)}, and asked the applicant for another.`,
    news: (actor, details) => `${actor} turned down a file under ${named(details)}`,
  },
  request_withdrawn: { logged: (details) => `Withdrew the request for ${named(details)}.` },
  answer: { logged: fileSent, news: (actor, details) => `${actor} sent ${named(details)}` },
  // The next page of the same answer, which is not worth another notification.
  answer_continued: { logged: fileSent },
} satisfies Record<string, EventWording>;
