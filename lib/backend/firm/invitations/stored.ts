import type { Selectable } from 'kysely';
import type { Invitation } from '@/lib/contract/endpoints/firm/invitations';
import { ApiError } from '@/lib/contract/errors';
import type { Viewer } from '@/lib/domain/case-rights';
import { invitationLimits } from '@/lib/domain/invitations';
import { roleLabels } from '@/lib/domain/roles';
import type { Db, Tables } from '../../platform/database/database';
import { DAY } from '../../platform/durations';
import { manages } from '../team/users/read';

export type StoredInvitation = Selectable<Tables['invitations']>;

export const LIFETIME = invitationLimits.days * DAY;

/** `holder_id` is the user who has its email by now, if there is one. */
export function selectInvitations(db: Db) {
  return db
    .selectFrom('invitations')
    .innerJoin('branches', 'branches.id', 'invitations.branch_id')
    .leftJoin('users as holder', 'holder.email', 'invitations.email')
    .selectAll('invitations')
    .select(['branches.name as branch_name', 'holder.id as holder_id']);
}

export type FoundInvitation = Awaited<ReturnType<ReturnType<typeof selectInvitations>['executeTakeFirstOrThrow']>>;

type Sender = Pick<Selectable<Tables['users']>, 'id' | 'role' | 'branch_id' | 'status'>;

/** Of the invitation as a whole, or of one link, given that link's sender and expiry. */
export function stateOf(invitation: FoundInvitation, sender: Sender, now: number): Invitation['state'] {
  if (invitation.holder_id !== null) return 'has_login';
  const left = invitation.expires_at - now;
  // One that would last longer than any does was made by a wrong clock.
  if (left <= 0 || left > LIFETIME + DAY) return 'expired';
  const viewer = { id: sender.id, role: sender.role, branchId: sender.branch_id };
  return sender.status === 'active' && manages(viewer, invitation) ? 'open' : 'lapsed';
}

export async function findManaged(db: Db, viewer: Viewer, id: number): Promise<FoundInvitation> {
  const invitation = await selectInvitations(db).where('invitations.id', '=', id).executeTakeFirst();
  if (invitation && manages(viewer, invitation)) return invitation;
  throw new ApiError('not_found', 'This invitation is no longer there. It has been taken up or withdrawn.');
}

export function inviteeOf({ name, email, phone, role, branch_id, branch_name }: FoundInvitation) {
  return { name, email, phone, role, branch: { id: branch_id, name: branch_name } };
}

/** For the trail, which holds nothing that was typed. */
export const trailDetail = ({ id, role }: Pick<StoredInvitation, 'id' | 'role'>) =>
  `Invitation ${id}, as ${roleLabels[role]}`;
