import type { CaseRights } from '@/lib/domain/case-rights';
import { caseRights } from '@/lib/domain/case-rights';
import type { Context, StaffContext } from '../../../platform/context';
import type { Writer } from '../../../platform/repeats/keys';
import { noRights, standingOf } from '../access';
import type { StoredCase } from '../tables';

/** Who changes a case. */
export interface Actor {
  writer: Writer;
  /** Whom the log and the payments name. */
  userId: number | null;
  /** Null for a case that they may not even see. */
  rightsOn(stored: StoredCase): CaseRights | null;
}

export function asUser(context: StaffContext): Actor {
  const { caller } = context;
  return { writer: context, userId: caller.id, rightsOn: (stored) => caseRights(caller, standingOf(stored)) };
}

/** Their link is their proof, and the caller checks it. They stay the applicant in a browser that has a login. */
export function asApplicant(context: Context): Actor {
  return { writer: context, userId: null, rightsOn: () => ({ ...noRights, add_documents: true }) };
}

/** For work that was allowed as a whole, such as an import or a hand-over, and so asks for no right on a case. */
export function asSystem(writer: Writer, onBehalfOf: number | null = null): Actor {
  return { writer, userId: onBehalfOf, rightsOn: () => noRights };
}
