import { MessageCircle, Phone, Send, SquarePen } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { useAction } from '@/components/forms/use-action';
import { PageNotFound } from '@/components/shell/dead-ends';
import { PageFailed } from '@/components/shell/page-failed';
import { usePortal } from '@/components/shell/portal-context';
import { BackLink } from '@/components/ui/back-link';
import { Button, buttonClass } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { SheetButton } from '@/components/ui/card-parts';
import { RowsSkeleton } from '@/components/ui/infinite-list';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { LinkIcon } from '@/components/ui/link-icon';
import { Page } from '@/components/ui/page';
import { tileClass } from '@/components/ui/tile';
import { api } from '@/lib/client/api';
import { isPageHeld } from '@/lib/client/page-hold';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { Prospect } from '@/lib/contract/endpoints/applicant/prospects';
import { isApiError } from '@/lib/contract/errors';
import { whatsAppLink } from '@/lib/domain/applicant/links';
import { formatPhone, phoneLink } from '@/lib/domain/phone';
import { casePath, paths } from '@/lib/domain/routes';
import { DraftProgress } from '../drafts/unfinished-row';
import { PossibleCases, ProspectFacts } from './prospect-facts';
import type { SheetName } from './prospect-sheets';
import { StateTag } from './state-tag';

const ProspectSheet = lazySheet(() => import('./prospect-sheets').then((module) => module.ProspectSheet));

export interface ProspectProps {
  prospect: Prospect;
  reload: () => Promise<unknown>;
}

export interface ProspectScreenProps {
  id: number;
  preloaded?: Preloaded<Answer<'GET /prospects/{id}'>>;
}

/** The places that the screen leaves to the areas above it. */
interface Slots {
  estimate: (props: ProspectProps) => ReactNode;
  privacy: (props: ProspectProps) => ReactNode;
}

function AtHand({ prospect: { phone, link, lead_id } }: ProspectProps) {
  const { me } = usePortal();
  const token = link && lead_id === me.id && new URL(link).searchParams.get('for');
  return (
    <div className="flex flex-wrap gap-2">
      <a href={phoneLink(phone)} className={tileClass}>
        <Phone size={20} />
        Call
      </a>
      <a href={whatsAppLink(phone)} target="_blank" rel="noreferrer" className={tileClass}>
        <MessageCircle size={20} />
        WhatsApp
      </a>
      {token && (
        <Link href={`${paths.fillIn}?for=${token}`} prefetch={false} className={tileClass}>
          <LinkIcon>
            <SquarePen size={20} />
          </LinkIcon>
          Fill in for them
        </Link>
      )}
    </div>
  );
}

function NextStep({
  prospect: { id, version, state, case_id },
  reload,
  onSend,
}: ProspectProps & { onSend: () => void }) {
  const { busy, run } = useAction({ reload });
  if (case_id) {
    return (
      <Link href={casePath('my-cases', case_id)} prefetch={false} className={buttonClass()}>
        <LinkIcon />
        Open case #{case_id}
      </Link>
    );
  }
  const takeUp = () =>
    api('DELETE /prospects/{id}/lost', { params: { id }, query: { version } }).then(() => 'Open again');
  return state === 'lost' ? (
    <Button busy={busy} onClick={() => run(takeUp)}>
      Take up again
    </Button>
  ) : (
    <Button aria-haspopup="dialog" onClick={onSend}>
      <Send size={20} />
      Send the form
    </Button>
  );
}

export function ProspectScreen({ id, preloaded, estimate, privacy }: ProspectScreenProps & Slots) {
  const { data, error, mutate } = useQuery(
    'GET /prospects/{id}',
    { params: { id } },
    { preloaded, revalidateOnFocus: true },
  );
  const [sheet, setSheet] = useState<SheetName>();
  const reload = () => mutate();
  // A prospect who has gone to someone else must not take what is being typed with them.
  if (isApiError(error, 'not_found') && !(data && isPageHeld())) return <PageNotFound />;
  if (!data) return error ? <PageFailed message={error.message} onRetry={reload} /> : <RowsSkeleton />;

  const prospect = data.data;
  const props = { prospect, reload };
  const { name, phone, state, draft } = prospect;
  return (
    <Page>
      <header>
        <div className="flex min-h-touch items-center justify-between">
          <BackLink href={paths.prospects} />
          {state !== 'converted' && <SheetButton onOpen={() => setSheet('edit')}>Edit</SheetButton>}
        </div>
        <StateTag prospect={prospect} />
        <h1 translate="no" className="mt-2 font-bold text-2xl tracking-tight">
          {name}
        </h1>
        <p translate="no" className="text-muted tabular-nums">
          {formatPhone(phone)}
        </p>
      </header>
      <PossibleCases {...props} />
      <NextStep {...props} onSend={() => setSheet('link')} />
      <AtHand {...props} />
      {draft && (
        <Card title="Their application">
          <DraftProgress draft={draft} onNudged={reload} />
        </Card>
      )}
      <ProspectFacts {...props} />
      {(state !== 'converted' || isPageHeld()) && estimate(props)}
      {state === 'open' && (
        <Button variant="secondary" aria-haspopup="dialog" onClick={() => setSheet('lost')}>
          Mark as lost
        </Button>
      )}
      {privacy(props)}
      {sheet && <ProspectSheet {...props} name={sheet} onClose={() => setSheet(undefined)} />}
    </Page>
  );
}
