import { ApiError } from '@/lib/contract/errors';
import type { CaseRights } from '@/lib/domain/case-rights';
import type { Db } from '../platform/database/database';

/**
 * What is left of anyone's rights on an erased case: reading. A transaction opens a case only to write to it,
 * so refusing there also stops the calls that ask for no right, such as a note.
 */
export function frozenRights(db: Db, rights: CaseRights): CaseRights {
  if (db.isTransaction)
    throw new ApiError('conflict', 'This customer was erased, so the case can no longer be changed');
  return { ...rights, ...Object.fromEntries(Object.keys(rights).map((right) => [right, false])) };
}
