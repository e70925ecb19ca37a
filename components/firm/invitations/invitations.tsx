'use client';

import { ClipboardPaste, MailPlus, Plus } from 'lucide-react';
import { useState } from 'react';
import { ConfirmSheet } from '@/components/forms/confirm-sheet';
import { usePortal } from '@/components/shell/portal-context';
import { SubPage } from '@/components/shell/settings-page';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { rowListClass } from '@/components/ui/infinite-list';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { Loaded } from '@/components/ui/loaded';
import { Sheet } from '@/components/ui/sheet';
import { api } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { Invitation } from '@/lib/contract/endpoints/firm/invitations';
import { invitationLimits } from '@/lib/domain/invitations';
import { paths } from '@/lib/domain/routes';
import { InvitationRow } from './invitation-row';
import { SendLink } from './send-link';

const InviteSheet = lazySheet(() => import('./invite-sheet').then((module) => module.InviteSheet));
const PasteSheet = lazySheet(() => import('./paste-sheet').then((module) => module.PasteSheet));

const WATCH_MAIL_EVERY_MS = 3000;

type Listed = Answer<'GET /invitations'>;

/** While a mail is on its way, so that a refusal shows before its sender has left. */
const watchInterval = (listed?: Listed) =>
  listed?.data.some(({ unsent_mail }) => unsent_mail && !unsent_mail.failure) ? WATCH_MAIL_EVERY_MS : 0;

interface InvitationsProps {
  preloaded?: Preloaded<Listed>;
  sendsMail: boolean;
  /** The branch whose screen led here. */
  cameFrom?: Invitation['branch'];
}

export function Invitations({ preloaded, sendsMail, cameFrom }: InvitationsProps) {
  const { me, role } = usePortal();
  const query = useQuery(
    'GET /invitations',
    {},
    { preloaded, revalidateOnFocus: true, refreshInterval: (listed) => watchInterval(listed ?? preloaded?.answer) },
  );
  const [sheet, setSheet] = useState<'one' | 'list' | { to: 'send' | 'withdraw'; invitation: Invitation }>();
  const reload = () => query.mutate();
  const onClose = () => setSheet(undefined);
  const branch = (role === 'master' && cameFrom) || me.branch;
  const chosen = typeof sheet === 'object' ? sheet : undefined;

  return (
    <SubPage
      back={paths.userManage}
      title="Invitations"
      description={`Each person gets a link on which they choose their own password. It works once, for ${invitationLimits.days} days.`}
    >
      <div className="flex flex-wrap gap-2 *:flex-1 *:whitespace-nowrap">
        <Button aria-haspopup="dialog" onClick={() => setSheet('one')}>
          <Plus size={20} />
          Invite
        </Button>
        <Button variant="secondary" aria-haspopup="dialog" onClick={() => setSheet('list')}>
          <ClipboardPaste size={20} />
          Paste a list
        </Button>
      </div>
      {!sendsMail && (
        <Banner tone="blue">This portal has no mail server, so send each link by WhatsApp, or copy it.</Banner>
      )}
      <Loaded query={query}>
        {(invitations) =>
          invitations.length === 0 ? (
            <EmptyState
              icon={MailPlus}
              title="No open invitations"
              description="Whoever joins moves from here to their branch."
            />
          ) : (
            <ul aria-label="Invitations" className={rowListClass}>
              {invitations.map((invitation) => (
                <InvitationRow
                  key={invitation.id}
                  {...{ invitation, sendsMail, reload }}
                  onSendLink={() => setSheet({ to: 'send', invitation })}
                  onWithdraw={() => setSheet({ to: 'withdraw', invitation })}
                />
              ))}
            </ul>
          )
        }
      </Loaded>
      {sheet === 'one' && branch && <InviteSheet {...{ branch, sendsMail, reload, onClose }} />}
      {sheet === 'list' && branch && <PasteSheet {...{ branch, sendsMail, reload, onClose }} />}
      {chosen?.to === 'send' && (
        <Sheet title="Send the link" onClose={onClose}>
          <SendLink to={chosen.invitation} reload={reload} />
        </Sheet>
      )}
      {chosen?.to === 'withdraw' && (
        <ConfirmSheet
          title="Withdraw this invitation?"
          confirmLabel="Withdraw"
          request={() => api('DELETE /invitations/{id}', { params: { id: chosen.invitation.id } })}
          doneText="Invitation withdrawn"
          {...{ reload, onClose }}
        >
          Every link that <span translate="no">{chosen.invitation.name}</span> was sent stops working.
        </ConfirmSheet>
      )}
    </SubPage>
  );
}
