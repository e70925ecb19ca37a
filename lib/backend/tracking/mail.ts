import { type Message, requestMessage, trackingMessage } from '@/lib/domain/applicant/messages';
import type { Services } from '../platform/context';
import type { Sender } from '../platform/outbox';
import { readBusiness } from '../service/business';
import { linkOfCase } from './links';
import { currentRequests } from './requests';

/** Read on sending, so that a retry goes to a corrected address with the current link, and an erased case gets none. */
async function findRecipient(services: Services, id: number) {
  const { db } = services;
  const stored = await db
    .selectFrom('cases')
    .select(['status', 'customer_email'])
    .where('id', '=', id)
    .executeTakeFirst();
  const link = await linkOfCase(services, db, id);
  return stored?.customer_email && link
    ? { id, status: stored.status, email: stored.customer_email, ...link }
    : undefined;
}

async function send(
  { db, mailer }: Services,
  { id, email }: { id: number; email: string },
  { subject, text }: Message,
): Promise<void> {
  const { name } = await readBusiness(db);
  await mailer.send({ senderName: name, to: email, caseId: id, subject, text: `${text}\n\n${name}` });
}

const sendTrackingMail: Sender = async (services, caseId) => {
  const recipient = await findRecipient(services, caseId);
  if (recipient) await send(services, recipient, trackingMessage(recipient));
};

const sendRequestMail: Sender = async (services, caseId) => {
  const recipient = await findRecipient(services, caseId);
  if (!recipient) return;
  const requests = await currentRequests(services.db, recipient, services.now());
  const wanted = requests.filter((request) => request.answered_at === null);
  if (wanted.length > 0) await send(services, recipient, requestMessage(recipient, wanted));
};

export const applicantSenders = { tracking_link: sendTrackingMail, document_request: sendRequestMail };
