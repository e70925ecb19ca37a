import { rm } from 'node:fs/promises';
import { caseOfMail } from '../../cases/core/holding';
import { deleteRemovedFiles } from '../../cases/documents/clean-up';
import type { Services } from '../../platform/context';
import { inBatches } from '../../platform/database/expressions';
import { describeFailure } from '../../platform/failures';

/** Without a mail server, mail to applicants stays in a folder. */
async function deleteErasedMail({ db, mailer }: Services): Promise<void> {
  const written = (await mailer.written()).flatMap((path) => {
    const caseId = caseOfMail(path);
    return caseId ? { caseId, path } : [];
  });
  for (const batch of inBatches(written)) {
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
  await deleteRemovedFiles(services);
  await deleteErasedMail(services);
}

/** For a request. The files already open for nobody, and the scrub tries again where this fails. */
export const tryDeletingErasedFiles = (services: Services) =>
  deleteErasedFiles(services).catch((error) =>
    services.log.warn({ failure: describeFailure(error) }, 'erased files not yet deleted'),
  );
