import { type Message, overdueMessage, reminderMessage, stageMessage } from '@/lib/domain/applicant/messages';
import { statuses } from '@/lib/domain/statuses';
import { asSystem } from '../../cases/core/change/actor';
import { caseLock, changeCases } from '../../cases/core/change/change-case';
import { readSettings } from '../../firm/business/settings';
import { type Services, today } from '../../platform/context';
import type { Task } from '../../platform/tasks/task';
import { clientsDueDay, waitingSlip } from '../billing/mails';
import { trackingEvents } from '../tracking/events';
import { applicantMail, findRecipient, type Recipient, sendToApplicant, stillWantedOf } from '../tracking/mail';
import type { MailKind } from './plan';

/** Undefined where there is nothing to say any more. */
type Compose = (services: Services, recipient: Recipient) => Promise<Message | undefined>;

const reminder: Compose = async (services, recipient) => {
  if (!(await readSettings(services.db)).is_chasing_requests) return undefined;
  const wanted = await stillWantedOf(services, recipient);
  return wanted.length > 0 ? reminderMessage(recipient, wanted) : undefined;
};

/** Nobody is chased whose slip waits to be confirmed. */
const overdue: Compose = async (services, recipient) => {
  const { db } = services;
  if (!(await readSettings(db)).is_chasing_requests || (await waitingSlip(db, recipient.id))) return undefined;
  const dueOn = await clientsDueDay(db, recipient.id);
  return dueOn && dueOn < today(services) ? overdueMessage(recipient) : undefined;
};

function newsOf(stage: 'approved' | 'paid'): Compose {
  return async ({ db }, recipient) => {
    if (!(await readSettings(db)).is_announcing_stages || statuses[recipient.status].stage !== stage) return undefined;
    // One that has been planned anew while it waited for the mail server can be undone again.
    const ready = await db
      .selectFrom('automatic_mails')
      .select('kind')
      .where((eb) => eb.and({ case_id: recipient.id, kind: stage, due_at: null, sent_at: null }))
      .executeTakeFirst();
    return ready && stageMessage(recipient, stage);
  };
}

function automatic(kind: MailKind, task: Pick<Task, 'kind' | 'label'>, compose: Compose): Task {
  async function run(services: Services, case_id: number): Promise<void> {
    const recipient = await findRecipient(services, case_id);
    const message = recipient && (await compose(services, recipient));
    if (!message) return;
    await sendToApplicant(services, recipient, message);
    await services.transact([caseLock(case_id)], async (tx) => {
      const planned = tx.updateTable('automatic_mails').where((eb) => eb.and({ case_id, kind }));
      await planned.set({ sent_at: services.now() }).execute();
      // Mail that is only written to a folder has reached nobody.
      if (!services.mailer.delivers) return;
      await changeCases(asSystem(services), tx, [case_id], (change) =>
        change.log(trackingEvents.mail_sent, { details: { mail: task.kind } }),
      );
    });
  }
  return applicantMail({ ...task, run });
}

export const mails: Record<MailKind, Task> = {
  request: automatic('request', { kind: 'request_reminder', label: 'Mail that reminds of documents' }, reminder),
  invoice: automatic('invoice', { kind: 'invoice_reminder', label: 'Mail that reminds of an invoice' }, overdue),
  approved: automatic('approved', { kind: 'approval_mail', label: 'Mail about an approval' }, newsOf('approved')),
  paid: automatic('paid', { kind: 'payout_mail', label: 'Mail about a payout' }, newsOf('paid')),
};
