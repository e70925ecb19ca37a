import { rm } from 'node:fs/promises';
import { deleteUnusedFiles } from '../documents/clean-up';
import type { Services } from '../platform/context';
import { inBatches } from '../platform/database/expressions';

/** Without a mail server, mail to applicants stays in a folder. */
async function deleteErasedMail({ db, mailer }: Services): Promise<void> {
  for (const batch of inBatches(await mailer.writtenAboutCases())) {
    const ids = batch.map(({ caseId }) => caseId);
    const erased = await db
      .selectFrom('cases')
      .select('id')
      .where('id', 'in', ids)
      .where('erased_at', 'is not', null)
      .execute();
    for (const { caseId, path } of batch) if (erased.some(({ id }) => id === caseId)) await rm(path, { force: true });
  }
}

/** What no transaction reaches. It goes by what the database says, so any later call makes up for one that failed. */
export async function deleteErasedFiles(services: Services): Promise<void> {
  await deleteUnusedFiles(services);
  await deleteErasedMail(services);
}
