'use client';

import { ChevronRight, Plus } from 'lucide-react';
import Link from 'next/link';
import { useState } from 'react';
import { usePortal } from '@/components/shell/portal-context';
import { useFilter } from '@/components/shell/use-filter';
import { Button } from '@/components/ui/button';
import { InfiniteList, rowClass, rowListClass } from '@/components/ui/infinite-list';
import { LinkIcon } from '@/components/ui/link-icon';
import { Page, PageHeader } from '@/components/ui/page';
import { SearchBox } from '@/components/ui/search-box';
import { Tag } from '@/components/ui/tag';
import { timings } from '@/lib/client/timings';
import { usePagedList } from '@/lib/client/use-paged-list';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { Branch } from '@/lib/contract/endpoints/firm/team';
import { branchAgentsPath } from '@/lib/domain/routes';
import { InvitationsLink } from './invitations-link';
import { NewBranchSheet } from './new-branch-sheet';
import { branchesQuery, teamFilters } from './queries';

function BranchRow({ branch }: { branch: Branch }) {
  return (
    <Link href={branchAgentsPath(branch.id)} prefetch={false} className={rowClass}>
      <span className="flex items-center gap-2">
        <span className="flex min-w-0 flex-1 flex-wrap items-center justify-between gap-x-2 gap-y-1">
          <span>
            <span translate="no" className="block font-semibold">
              {branch.name}
            </span>
            <span className="block text-muted text-sm">
              {branch.users.filter(({ status }) => status !== 'inactive').length} Agents
            </span>
          </span>
          {branch.is_processing && <Tag tone="teal">Processing</Tag>}
        </span>
        <LinkIcon>
          <ChevronRight size={20} className="text-muted" />
        </LinkIcon>
      </span>
    </Link>
  );
}

export function BranchList({ preloaded }: { preloaded?: Preloaded<Answer<'GET /branches'>> }) {
  const [filter, changeFilter] = useFilter(teamFilters);
  const list = usePagedList('GET /branches', { query: branchesQuery(filter) }, preloaded);
  const [creating, setCreating] = useState(false);
  const newBranch = usePortal().role === 'master' && (
    <Button aria-haspopup="dialog" onClick={() => setCreating(true)}>
      <Plus size={20} />
      New branch
    </Button>
  );

  return (
    <Page>
      <PageHeader title="User Manage" action={newBranch} />
      <InvitationsLink />
      <SearchBox
        label="Search branch"
        defaultValue={filter.search}
        debounceMs={timings.nameSearchDebounce}
        onSearch={(search) => changeFilter({ search })}
      />
      <InfiniteList list={list} emptyTitle="No branches found">
        {(branches) => (
          <ul aria-label="Branches" className={rowListClass}>
            {branches.map((branch) => (
              <li key={branch.id}>
                <BranchRow branch={branch} />
              </li>
            ))}
          </ul>
        )}
      </InfiniteList>
      {creating && <NewBranchSheet onCreated={list.reload} onClose={() => setCreating(false)} />}
    </Page>
  );
}
