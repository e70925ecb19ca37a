import { setImmediate as letOthersRun } from 'node:timers/promises';
import { isOvertaken } from '@/lib/domain/applicant/requests';
import { caseLock } from '../../cases/core/change/change-case';
import type { Services } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { MINUTE } from '../../platform/durations';
import { queueTask } from '../../platform/tasks/queue';
import type { Task } from '../../platform/tasks/task';
import { requestMail } from '../tracking/mail';
import { mails } from './mails';
import { nextReminder, whenFinal } from './plan';

const selectDue = (db: Db, now: number) =>
  db.selectFrom('automatic_mails').select(['case_id', 'kind', 'caused_at']).where('due_at', '<=', now);

/** A reminder would then come together with the request itself, or fail as that did. */
async function isRequestUnsent(tx: Db, subject_id: number): Promise<boolean> {
  const unsent = tx
    .selectFrom('tasks')
    .select('id')
    .where((eb) => eb.and({ kind: requestMail.kind, subject_id }));
  return (await unsent.executeTakeFirst()) !== undefined;
}

async function releaseMailsOf(services: Services, tx: Db, caseId: number): Promise<void> {
  const now = services.now();
  const stored = await tx
    .selectFrom('cases')
    .select(['status', 'status_since'])
    .where('id', '=', caseId)
    .executeTakeFirstOrThrow();
  // The mail's line in the log would end the undo of any later move too.
  if (now < whenFinal(stored.status_since)) return;
  for (const { case_id, kind, caused_at } of await selectDue(tx, now).where('case_id', '=', caseId).execute()) {
    await tx
      .updateTable('automatic_mails')
      .set({ due_at: kind === 'request' || kind === 'invoice' ? nextReminder(caused_at, now) : null })
      .where((eb) => eb.and({ case_id, kind }))
      .execute();
    if (kind === 'request' && (isOvertaken(caused_at, stored) || (await isRequestUnsent(tx, case_id)))) continue;
    await queueTask(services, tx, mails[kind], case_id);
  }
}

export const releaseDueMails: Task = {
  kind: 'release_automatic_mail',
  label: 'Automatic mail to applicants',
  every: MINUTE,
  isIrreversible: true,
  async run(services, _, stopping) {
    for (const { case_id } of await selectDue(services.db, services.now()).orderBy('due_at').execute()) {
      if (stopping.aborted) return;
      await services.transact([caseLock(case_id)], (tx) => releaseMailsOf(services, tx, case_id));
      await letOthersRun();
    }
  },
};
