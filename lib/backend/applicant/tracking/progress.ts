import { goesToBank, progressOf } from '@/lib/domain/pipeline';
import { selectEvents } from '../../cases/core/log';
import type { StoredCase } from '../../cases/core/tables';
import type { Db } from '../../platform/database/database';

/** What an applicant is told of where their case stands. */
export async function progressOfCase(db: Db, { id, status }: Pick<StoredCase, 'id' | 'status'>) {
  const newestFirst = await selectEvents(db, id).execute();
  // A change that was undone does not count. Its undo is always the very next event.
  const wentToBank = newestFirst.some(
    (event, index) => goesToBank(event.status) && newestFirst[index - 1]?.move !== 'undo',
  );
  return progressOf(status, wentToBank);
}
