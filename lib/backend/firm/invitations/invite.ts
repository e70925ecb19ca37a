import { ApiError, invalidFields } from '@/lib/contract/errors';
import { invitationLimits } from '@/lib/domain/invitations';
import type { Operation, StaffContext } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { commit } from '../../platform/repeats/keys';
import { requireBranch, requireRightToAdd } from '../team/users/create';
import { appendToTrail } from '../trail/append';
import { clashOf, knownPeople } from './known-people';
import { queueMail } from './mail';
import { LIFETIME, type StoredInvitation, trailDetail } from './stored';

type Person = Pick<StoredInvitation, 'name' | 'email' | 'phone' | 'role' | 'branch_id'>;

export async function requireRoomFor(tx: Db, more: number): Promise<void> {
  const { length } = await tx.selectFrom('invitations').select('id').execute();
  if (length + more <= invitationLimits.open) return;
  throw new ApiError('invalid', `At most ${invitationLimits.open} invitations can wait. Please withdraw some first.`);
}

/** For a person who has been checked, under the lock `team`. */
export async function addInvitation(context: StaffContext, tx: Db, person: Person, byMail: boolean): Promise<number> {
  const now = context.now();
  const { id } = await tx
    .insertInto('invitations')
    .values({ ...person, sender_id: context.caller.id, expires_at: now + LIFETIME, created_at: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (byMail && person.email) await queueMail(context, tx, id, person.email);
  await appendToTrail(context, tx, { action: 'invited', detail: trailDetail({ id, role: person.role }) });
  return id;
}

export const inviteOne: Operation<'POST /invitations'> = async (context, { body: { by_mail, ...given } }) => {
  const person = { ...given, email: given.email ?? null, phone: given.phone ?? null };
  requireRightToAdd(context.caller, person);
  return commit(context, ['team'], async (tx) => {
    await requireBranch(tx, person.branch_id);
    const clash = clashOf(person, await knownPeople(tx));
    if (clash) throw invalidFields({ [clash.field]: clash.message });
    await requireRoomFor(tx, 1);
    return { id: await addInvitation(context, tx, person, by_mail) };
  });
};
