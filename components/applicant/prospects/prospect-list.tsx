'use client';

import { Plus } from 'lucide-react';
import Link from 'next/link';
import { useSearchParams } from 'next/navigation';
import { usePortal } from '@/components/shell/portal-context';
import { BackLink } from '@/components/ui/back-link';
import { buttonClass } from '@/components/ui/button';
import { joined } from '@/components/ui/facts';
import { InfiniteList, rowClass, rowListClass } from '@/components/ui/infinite-list';
import { LinkIcon } from '@/components/ui/link-icon';
import { Page, PageHeader } from '@/components/ui/page';
import { SearchBox } from '@/components/ui/search-box';
import { Switch } from '@/components/ui/switch';
import { Tabs } from '@/components/ui/tabs';
import { timings } from '@/lib/client/timings';
import { usePagedList } from '@/lib/client/use-paged-list';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { ProspectRow } from '@/lib/contract/endpoints/applicant/prospects';
import { prospectQuery, sourceLabels } from '@/lib/domain/applicant/prospects';
import { limits } from '@/lib/domain/limits';
import { formatPhone } from '@/lib/domain/phone';
import { paths, prospectPath } from '@/lib/domain/routes';
import { stoppedAt, UnfinishedRow } from '../drafts/unfinished-row';
import { StateTag } from './state-tag';

const STATES = { Open: 'open', Applied: 'converted', Lost: 'lost' } as const;
const TABS = Object.keys(STATES) as (keyof typeof STATES)[];

const OF_OPEN = `Save a name and a phone here. Whoever starts on your link and stops halfway is listed too, for ${limits.draftDays} days.`;

function Row({ prospect }: { prospect: ProspectRow }) {
  const { id, name, phone, source, lead_id, lead_name, lost_reason, note, draft } = prospect;
  const { me } = usePortal();
  return (
    <li>
      <Link href={prospectPath(id)} prefetch={false} className={`${rowClass} space-y-1`}>
        <span className="flex flex-wrap items-center justify-between gap-x-3">
          <span translate="no" className="min-w-0 font-semibold">
            {name}
          </span>
          <LinkIcon>
            <StateTag prospect={prospect} />
          </LinkIcon>
        </span>
        <span translate="no" className="block text-muted text-sm tabular-nums">
          {joined(formatPhone(phone), source && sourceLabels[source], lead_id !== me.id && lead_name)}
        </span>
        <span className="line-clamp-2 text-sm empty:hidden">{lost_reason ?? (draft ? stoppedAt(draft) : note)}</span>
      </Link>
    </li>
  );
}

/** The filter is in the address, so that Back finds the list as it was left. */
function changeFilter(name: string, value: string) {
  const params = new URLSearchParams(location.search);
  if (value) params.set(name, value);
  else params.delete(name);
  history.replaceState(null, '', `${paths.prospects}?${params}`);
}

export function ProspectList({ preloaded }: { preloaded?: Preloaded<Answer<'GET /prospects'>> }) {
  const { role } = usePortal();
  const query = prospectQuery(Object.fromEntries(useSearchParams()));
  const list = usePagedList('GET /prospects', { query }, preloaded);
  const add = (
    <Link href={paths.newProspect} className={buttonClass()}>
      <LinkIcon>
        <Plus size={20} />
      </LinkIcon>
      New prospect
    </Link>
  );
  return (
    <Page>
      <div className="-my-2 flex">
        <BackLink href={paths.myCases} />
      </div>
      <PageHeader title="Prospects" action={add} />
      <SearchBox
        label="Search prospects"
        placeholder="Name or phone"
        defaultValue={query.search}
        debounceMs={timings.caseSearchDebounce}
        onSearch={(search) => changeFilter('search', search)}
      />
      {role !== 'agent' && (
        <Switch
          label={role === 'manager' ? 'The whole branch' : 'The whole firm'}
          checked={Boolean(query.team)}
          onChange={(isOn) => changeFilter('team', isOn ? '1' : '')}
        />
      )}
      <Tabs
        label="Prospects"
        tabs={TABS}
        selected={TABS.find((tab) => STATES[tab] === query.state) ?? 'Open'}
        onSelect={(tab) => changeFilter('state', STATES[tab])}
      >
        <InfiniteList
          list={list}
          emptyTitle="No prospects found"
          emptyDescription={query.state === 'open' && !query.search ? OF_OPEN : undefined}
        >
          {(rows) => (
            <ul className={rowListClass}>
              {rows.map((row) =>
                row.state === 'unfinished' ? (
                  <UnfinishedRow key={row.id} draft={row.draft} onNudged={list.reload} />
                ) : (
                  <Row key={row.id} prospect={row} />
                ),
              )}
            </ul>
          )}
        </InfiniteList>
      </Tabs>
    </Page>
  );
}
