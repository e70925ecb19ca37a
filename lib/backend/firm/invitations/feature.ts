import type { Role } from '@/lib/domain/roles';
import type { Feature } from '../../platform/context';
import type { Row } from '../../platform/database/database';
import { inviteOne } from './invite';
import { join, openInvitation } from './join';
import { listInvitations } from './list';
import { invitationMail } from './mail';
import { invitePasted, previewPasted } from './paste/invite-pasted';
import { deleteOldInvitations, withdrawInvitation } from './remove';
import { renewByLink, renewByMail } from './renew';

/** It is deleted when it is taken up. A hand-over leaves it alone, so it lapses with its sender. The demo has none. */
interface InvitationTable extends Row {
  name: string;
  email: string | null;
  phone: string | null;
  role: Role;
  branch_id: number;
  /** These two are of its latest renewal. */
  sender_id: number;
  expires_at: number;
  mailed_at: number | null;
  linked_at: number | null;
}

declare module '../../platform/database/database' {
  interface Tables {
    invitations: InvitationTable;
    /** Several to an invitation, since a stored hash cannot be shown again, and a new link must not spoil one just sent. */
    invitation_links: { token_hash: string; invitation_id: number; sender_id: number; expires_at: number };
  }
}

export const invitations = {
  operations: {
    'GET /invitations': listInvitations,
    'POST /invitations': inviteOne,
    'POST /invitations/preview': previewPasted,
    'POST /invitations/batch': invitePasted,
    'POST /invitations/{id}/link': renewByLink,
    'POST /invitations/{id}/mail': renewByMail,
    'DELETE /invitations/{id}': withdrawInvitation,
    'GET /join': openInvitation,
    'POST /join': join,
  },
  tasks: [invitationMail, deleteOldInvitations],
  impersonal: ['invitations', 'invitation_links'],
} satisfies Feature;
