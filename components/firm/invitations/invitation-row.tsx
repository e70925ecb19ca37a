import { useAction } from '@/components/forms/use-action';
import { usePortal } from '@/components/shell/portal-context';
import { Button } from '@/components/ui/button';
import { SheetButton } from '@/components/ui/card-parts';
import { api } from '@/lib/client/api';
import type { Invitation } from '@/lib/contract/endpoints/firm/invitations';
import { formatInstant } from '@/lib/domain/business-time';
import { Invitee } from './invitee';

/** How it stands, and whether that asks for something to be done. */
function standingOf(invitation: Invitation, timeZone: string): [text: string, needsCare: boolean] {
  const { state, sender_name, expires_at, unsent_mail, mailed_at, linked_at } = invitation;
  const expiry = formatInstant(expires_at, timeZone);
  if (state === 'has_login') return ['This email has a login by now, so the invitation is not needed.', true];
  if (state === 'expired') return [`Expired ${expiry}. Send it again to renew it.`, true];
  if (state === 'lapsed') return [`${sender_name} can no longer add them. Send it again to renew it.`, true];
  if (unsent_mail?.failure) {
    return [`The mail ${unsent_mail.is_given_up ? 'has failed' : 'is held up'}. ${unsent_mail.failure}`, true];
  }
  if (unsent_mail) return ['The mail is on its way.', false];
  if (!mailed_at && !linked_at) return ['Not sent yet.', true];
  return [`${mailed_at ? 'Mailed' : 'Link made'}. Open until ${expiry}.`, false];
}

interface InvitationRowProps {
  invitation: Invitation;
  sendsMail: boolean;
  reload: () => Promise<unknown>;
  onSendLink: () => void;
  onWithdraw: () => void;
}

export function InvitationRow({ invitation, sendsMail, reload, onSendLink, onWithdraw }: InvitationRowProps) {
  const { id, email, state, mailed_at } = invitation;
  const [standing, needsCare] = standingOf(invitation, usePortal().timeZone);
  const { busy, run } = useAction({ reload });
  const maySend = state !== 'has_login';

  async function mail() {
    await api('POST /invitations/{id}/mail', { params: { id } });
    return 'The invitation is on its way';
  }

  return (
    <li className="px-4 pt-3">
      <Invitee {...invitation} />
      <p className={needsCare ? 'mt-1 font-medium text-amber text-sm' : 'mt-1 text-sm'}>{standing}</p>
      <div className="-mx-2 flex flex-wrap text-sm">
        {maySend && <SheetButton onOpen={onSendLink}>Send link</SheetButton>}
        {maySend && sendsMail && email && (
          <Button variant="quiet" busy={busy} onClick={() => run(mail)} className="min-w-touch">
            {mailed_at ? 'Mail again' : 'Mail'}
          </Button>
        )}
        <span className="ml-auto">
          <SheetButton onOpen={onWithdraw}>Withdraw</SheetButton>
        </span>
      </div>
    </li>
  );
}
