'use client';

import { MessageCircle } from 'lucide-react';
import { useAction } from '@/components/forms/use-action';
import { usePortal } from '@/components/shell/portal-context';
import { useClock } from '@/components/shell/use-clock';
import { BackLink } from '@/components/ui/back-link';
import { buttonClass } from '@/components/ui/button';
import { InfiniteList, rowListClass } from '@/components/ui/infinite-list';
import { Page, PageHeader } from '@/components/ui/page';
import { api } from '@/lib/client/api';
import { usePagedList } from '@/lib/client/use-paged-list';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { Unfinished } from '@/lib/contract/endpoints/applicant/drafts';
import { whatsAppLink } from '@/lib/domain/applicant/links';
import { nudgeText } from '@/lib/domain/applicant/messages';
import { sectionTitles } from '@/lib/domain/application/labels';
import { formatInstant } from '@/lib/domain/business-time';
import { limits } from '@/lib/domain/limits';
import { formatPhone, phoneLink } from '@/lib/domain/phone';
import { referralLink } from '@/lib/domain/referral';
import { paths } from '@/lib/domain/routes';

export function UnfinishedList({ preloaded }: { preloaded?: Preloaded<Answer<'GET /drafts'>> }) {
  const list = usePagedList('GET /drafts', { query: { page: 1 } }, preloaded);
  return (
    <Page>
      <BackLink href={paths.myCases} />
      <PageHeader
        title="Unfinished applications"
        description={`Started on your link and not sent. Each is deleted ${limits.draftDays} days after it was started.`}
      />
      <InfiniteList list={list} emptyTitle="Nobody has stopped halfway">
        {(rows) => (
          <ul className={rowListClass}>
            {rows.map((draft) => (
              <UnfinishedRow key={draft.id} draft={draft} onNudged={list.reload} />
            ))}
          </ul>
        )}
      </InfiniteList>
    </Page>
  );
}

function UnfinishedRow({ draft, onNudged }: { draft: Unfinished; onNudged: () => void }) {
  const { id, customer_phone: phone, step, language, referral, updated_at, nudged_at } = draft;
  const { appUrl } = usePortal();
  const { timeZone } = useClock();
  const name = draft.customer_name ?? 'No name yet';

  const { run } = useAction({ onDone: onNudged });
  const noteNudge = () => run(() => api('POST /drafts/{id}/nudge', { params: { id } }));

  return (
    <li className="flex flex-col px-4 pt-3 pb-2">
      <p translate="no" className="font-semibold">
        {name}
      </p>
      <p className="text-sm">Stopped at {step === 'review' ? 'the review' : sectionTitles[step]}</p>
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
            aria-label={`Nudge on WhatsApp: ${name}`}
            className={buttonClass('quiet')}
          >
            <MessageCircle size={18} />
            Nudge on WhatsApp
          </a>
        </div>
      )}
    </li>
  );
}
