import { type Message, paperMessage, requestMessage, trackingMessage } from '@/lib/domain/applicant/messages';
import type { PaperKind } from '@/lib/domain/applicant/standard-texts';
import { asSystem } from '../../cases/core/change/actor';
import type { CaseChange } from '../../cases/core/change/case-change';
import { caseLock, changeCases } from '../../cases/core/change/change-case';
import type { FeatureEvent } from '../../cases/core/events';
import { type Holding, mailTag } from '../../cases/core/holding';
import { selectEvents } from '../../cases/core/log';
import { readBusiness } from '../../firm/business/business';
import type { Services } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { SECOND } from '../../platform/durations';
import { queueTask } from '../../platform/tasks/queue';
import type { Task, TaskRow } from '../../platform/tasks/task';
import { trackingEvents } from './events';
import { linkOfCase, saveLink } from './links';
import { currentRequests, isWaiting } from './requests';

/** Read on sending, so that a retry goes to a corrected address with the current link, and an erased case gets none. */
export async function findRecipient(services: Services, id: number) {
  const { db } = services;
  const stored = await db
    .selectFrom('cases')
    .select(['id', 'status', 'customer_email', 'customer_id_card_no'])
    .where('id', '=', id)
    .executeTakeFirst();
  const link = await linkOfCase(services, db, id);
  return stored?.customer_email && link ? { ...stored, email: stored.customer_email, ...link } : undefined;
}

export async function sendToApplicant(
  { db, mailer }: Services,
  { id, email }: { id: number; email: string },
  { subject, text }: Message,
): Promise<void> {
  const { name } = await readBusiness(db);
  await mailer.send({ senderName: name, to: email, tag: mailTag(id), subject, text: `${text}\n\n${name}` });
}

async function sendTrackingMail(services: Services, caseId: number): Promise<void> {
  const recipient = await findRecipient(services, caseId);
  if (recipient) await sendToApplicant(services, recipient, trackingMessage(recipient));
}

export type Recipient = NonNullable<Awaited<ReturnType<typeof findRecipient>>>;

export async function stillWantedOf({ db, now }: Services, recipient: Recipient) {
  return (await currentRequests(db, recipient, now())).filter(isWaiting);
}

async function sendRequestMail(services: Services, caseId: number): Promise<void> {
  const recipient = await findRecipient(services, caseId);
  if (!recipient) return;
  const wanted = await stillWantedOf(services, recipient);
  if (wanted.length > 0) await sendToApplicant(services, recipient, requestMessage(recipient, wanted));
}

/** Whoever caused one of these kinds of log entry sent the mail. Without them, the case's usual people are told. */
export function applicantMail(task: Pick<Task, 'kind' | 'label' | 'run'>, sentWith: FeatureEvent[] = []): Task {
  async function tell(services: Services, tx: Db, { subject_id: id, first_asked_at, last_error }: TaskRow) {
    const events = await selectEvents(tx, id).execute();
    // The entry is written just before its task.
    const senders = events.filter(
      ({ kind, created_at }) => sentWith.some((event) => event.kind === kind) && created_at >= first_asked_at - SECOND,
    );
    await changeCases(asSystem(services), tx, [id], (change) =>
      change.log(trackingEvents.mail_failed, {
        details: { mail: task.kind },
        comment: last_error,
        onlyFor: senders.flatMap(({ user_id }) => user_id ?? []),
      }),
    );
  }
  return {
    ...task,
    atOnce: 2,
    nameSubject: (id) => `case #${id}`,
    whenGivenUp: { locks: (id) => [caseLock(id)], tell },
  };
}

/** The rows of these tasks that wait to mail a customer. */
export function heldMails(mails: Task[]): Holding<'tasks'> {
  const kinds = mails.map(({ kind }) => kind);
  return {
    rowsOf: (eb, { caseIds }) => eb('kind', 'in', kinds).and('subject_id', 'in', caseIds),
    erasure: 'delete',
    internal: true,
  };
}

/** Mail that carries only the link, unless the paper no longer waits there by the time it is sent. */
export function paperMail(paper: PaperKind, sentWith: FeatureEvent[], waits: (db: Db, id: number) => Promise<unknown>) {
  async function run(services: Services, caseId: number): Promise<void> {
    const recipient = await findRecipient(services, caseId);
    if (!recipient || !(await waits(services.db, caseId))) return;
    await sendToApplicant(services, recipient, paperMessage(recipient, paper));
  }
  return applicantMail({ kind: `${paper}_mail`, label: `Mail with the link to the ${paper}`, run }, sentWith);
}

/** Makes sure that the case has a link, and mails it if there is an address. */
export async function queueLinkMail({ tx, after, actor }: CaseChange, mail: Task): Promise<void> {
  await saveLink(tx, after.id);
  if (after.customer_email) await queueTask(actor.writer, tx, mail, after.id);
}

export const trackingMail = applicantMail({
  kind: 'tracking_link',
  label: 'Mail with a tracking link',
  run: sendTrackingMail,
});

export const requestMail = applicantMail(
  { kind: 'document_request', label: 'Mail that asks for documents', run: sendRequestMail },
  [trackingEvents.request, trackingEvents.turn_down],
);
