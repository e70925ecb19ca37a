import { documentLabels } from '@/lib/domain/application/labels';
import { documentTypes } from '@/lib/domain/documents';
import type { EventDetails } from '../../cases/core/events';
import { defineEvents } from '../../cases/core/events';

const list = new Intl.ListFormat('en-GB');

/** `types` holds document types, with commas between. */
function named({ types }: EventDetails): string {
  const listed = String(types).split(',');
  return list.format(documentTypes.filter((type) => listed.includes(type)).map((type) => documentLabels[type]));
}

const fileSent = (details: EventDetails) => `The applicant sent a file for ${named(details)}.`;

const MAILS: Record<string, string> = {
  tracking_link: 'the tracking link',
  document_request: 'the request for documents',
  request_reminder: 'a reminder of the documents',
  approval_mail: 'the news of the approval',
  payout_mail: 'the news of the payout',
  agreement_mail: 'the link to the agreement',
  invoice_mail: 'the link to the invoice',
  receipt_mail: 'the link to the receipt',
  invoice_reminder: 'a reminder of the invoice',
};

const notSent = ({ mail }: EventDetails) => `The mail with ${MAILS[String(mail)]} could not be sent to the applicant`;

export const trackingEvents = defineEvents({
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
  rest_withdrawn: { logged: (details) => `Stopped asking for the rest of ${named(details)}.` },
  answer: { logged: fileSent, news: (actor, details) => `${actor} sent ${named(details)}` },
  // The next page of the same answer, which is not worth another notification.
  answer_continued: { logged: fileSent },
  answer_checked: { logged: (details) => `Checked what the applicant sent for ${named(details)}.` },
  mail_sent: { logged: ({ mail }) => `The applicant was mailed ${MAILS[String(mail)]}.` },
  mail_failed: {
    logged: (details) =>
      `${notSent(details)}. It is not tried again by itself. Please check the address, and send them their link.`,
    news: (_, details) => notSent(details),
    isWarning: true,
  },
});
