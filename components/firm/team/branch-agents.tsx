'use client';

import { Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ComponentType, useState } from 'react';
import { flushSync } from 'react-dom';
import { useFeature, usePortal } from '@/components/shell/portal-context';
import { useFilter } from '@/components/shell/use-filter';
import { whenHistorySettles } from '@/components/ui/back-button-layers';
import { BackLink } from '@/components/ui/back-link';
import { Button } from '@/components/ui/button';
import { InfiniteList, rowClass, rowListClass } from '@/components/ui/infinite-list';
import { Page, PageHeader } from '@/components/ui/page';
import { SearchBox } from '@/components/ui/search-box';
import { Tag } from '@/components/ui/tag';
import { timings } from '@/lib/client/timings';
import { usePagedList } from '@/lib/client/use-paged-list';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { Branch, User } from '@/lib/contract/endpoints/firm/team';
import { roleLabels } from '@/lib/domain/roles';
import { paths } from '@/lib/domain/routes';
import { AgentFactsSheet } from './agent-facts-sheet';
import { AgentFormSheet, type LeaverFieldProps } from './agent-form-sheet';
import { EditBranchSheet } from './edit-branch-sheet';
import { InvitationsLink } from './invitations-link';
import { agentsQuery, teamFilters } from './queries';
import { mayAddAgents, mayEditUser } from './rights';

function AgentRow({ user, onOpen }: { user: User; onOpen: () => void }) {
  const inactive = user.status === 'inactive';
  return (
    <button type="button" aria-haspopup="dialog" onClick={onOpen} className={rowClass}>
      <span className="flex flex-wrap items-center justify-between gap-x-2 gap-y-1">
        <span className="min-w-0">
          <span className={inactive ? 'block font-semibold text-muted' : 'block font-semibold'}>
            <span translate="no">{user.name}</span>
            {inactive && <span className="font-medium text-red text-sm"> (Deactivated)</span>}
          </span>
          <span translate="no" className="block text-muted text-sm">
            {user.email}
          </span>
        </span>
        {user.role && user.role !== 'agent' && <Tag tone="violet">{roleLabels[user.role]}</Tag>}
      </span>
    </button>
  );
}

export interface BranchAgentsProps {
  branch: Branch;
  preloaded?: Preloaded<Answer<'GET /users'>>;
  LeaverField?: ComponentType<LeaverFieldProps>;
}

export function BranchAgents({ branch, preloaded, LeaverField }: BranchAgentsProps) {
  const session = usePortal();
  const router = useRouter();
  const mayEditBranch = useFeature('team_admin') && session.role === 'master';
  const mayAdd = mayAddAgents(session, branch.id);
  const [filter, changeFilter] = useFilter(teamFilters);
  const list = usePagedList('GET /users', { query: agentsQuery(branch.id, filter) }, preloaded);
  const [sheet, setSheet] = useState<'branch' | 'new agent' | User>();
  const close = () => setSheet(undefined);

  function afterSave() {
    list.reload();
    // The branch and one's own name came with the page. Closing steps back, which would cancel an earlier refresh.
    flushSync(close);
    whenHistorySettles(router.refresh);
  }

  const newAgent = mayAdd && (
    <Button aria-haspopup="dialog" onClick={() => setSheet('new agent')}>
      <Plus size={20} />
      New agent
    </Button>
  );
  return (
    <Page>
      <div className="-my-2 flex items-center justify-between gap-2">
        <BackLink href={paths.userManage} />
        {mayEditBranch && (
          <Button variant="quiet" aria-haspopup="dialog" onClick={() => setSheet('branch')} className="-mr-2 text-sm">
            Edit branch
          </Button>
        )}
      </div>
      <PageHeader
        title={<span translate="no">{branch.name}</span>}
        description={mayAdd ? undefined : "Only this branch's manager and the master can change its agents."}
        action={newAgent}
      />
      {mayAdd && <InvitationsLink branchId={branch.id} />}
      <SearchBox
        label="Search agent"
        defaultValue={filter.search}
        debounceMs={timings.nameSearchDebounce}
        onSearch={(search) => changeFilter({ search })}
      />
      <InfiniteList list={list} emptyTitle="No agents found">
        {(users) => (
          <ul aria-label="Agents" className={rowListClass}>
            {users.map((user) => (
              <li key={user.id}>
                <AgentRow user={user} onOpen={() => setSheet(user)} />
              </li>
            ))}
          </ul>
        )}
      </InfiniteList>
      {sheet === 'branch' && <EditBranchSheet branch={branch} onSaved={afterSave} onClose={close} />}
      {sheet === 'new agent' && <AgentFormSheet branch={branch} onSaved={afterSave} onClose={close} />}
      {typeof sheet === 'object' &&
        (mayEditUser(session, branch.id, sheet) ? (
          <AgentFormSheet branch={branch} user={sheet} LeaverField={LeaverField} onSaved={afterSave} onClose={close} />
        ) : (
          <AgentFactsSheet user={sheet} onClose={close} />
        ))}
    </Page>
  );
}
