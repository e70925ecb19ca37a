import { MessageCircle } from 'lucide-react';
import { useAction } from '@/components/forms/use-action';
import { usePortal } from '@/components/shell/portal-context';
import { useClock } from '@/components/shell/use-clock';
import { buttonClass } from '@/components/ui/button';
import { api } from '@/lib/client/api';
import type { Unfinished } from '@/lib/contract/endpoints/applicant/drafts';
import { whatsAppLink } from '@/lib/domain/applicant/links';
import { nudgeText } from '@/lib/domain/applicant/messages';
import { sectionTitles } from '@/lib/domain/application/labels';
import { formatInstant } from '@/lib/domain/business-time';
import { formatPhone, phoneLink } from '@/lib/domain/phone';
import { referralLink } from '@/lib/domain/referral';

interface DraftProps {
  draft: Unfinished;
  onNudged: () => void;
}

const nameIn = ({ customer_name }: Unfinished) => customer_name ?? 'No name yet';

export const stoppedAt = ({ step }: Unfinished) =>
  `Stopped at ${step === 'review' ? 'the review' : sectionTitles[step]}`;

/** How far someone has come in the form, and the way to remind them. */
export function DraftProgress({ draft, onNudged }: DraftProps) {
  const { id, customer_phone: phone, language, referral, updated_at, nudged_at } = draft;
  const { appUrl } = usePortal();
  const { timeZone } = useClock();

  const { run } = useAction({ onDone: onNudged });
  const noteNudge = () => run(() => api('POST /drafts/{id}/nudge', { params: { id } }));

  return (
    <>
      <p className="text-sm">{stoppedAt(draft)}</p>
      <p className="text-muted text-sm">Last seen {formatInstant(updated_at, timeZone)}</p>
      {nudged_at && <p className="text-muted text-sm">Nudged {formatInstant(nudged_at, timeZone)}</p>}
      {phone && (
        <div className="-mx-2 flex flex-wrap justify-between text-sm">
          <a translate="no" href={phoneLink(phone)} className={buttonClass('quiet', 'tabular-nums')}>
            {formatPhone(phone)}
          </a>
          {/* The shared link, not a private one: the number may be mistyped, and the answers are not yet the lead's. */}
          <a
            href={whatsAppLink(phone, nudgeText(language, referralLink(appUrl, referral)))}
            target="_blank"
            rel="noreferrer"
            onClick={noteNudge}
            aria-label={`Nudge on WhatsApp: ${nameIn(draft)}`}
            className={buttonClass('quiet')}
          >
            <MessageCircle size={18} />
            Nudge on WhatsApp
          </a>
        </div>
      )}
    </>
  );
}

export function UnfinishedRow(props: DraftProps) {
  return (
    <li className="flex flex-col px-4 pt-3 pb-2">
      <p translate="no" className="font-semibold">
        {nameIn(props.draft)}
      </p>
      <DraftProgress {...props} />
    </li>
  );
}
