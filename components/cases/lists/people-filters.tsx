import { AgentSheet } from '@/components/firm/team/agent-sheet';
import { BranchSheet } from '@/components/firm/team/branch-sheet';
import { usePortal } from '@/components/shell/portal-context';
import type { FilterProps } from '@/components/shell/use-filter';
import { FilterChip } from '@/components/ui/filter-chip';
import { idsIn } from '@/components/ui/selection';
import { useQuery } from '@/lib/client/use-query';
import type { CaseFilter } from '@/lib/domain/case-filter';
import { isHq } from '@/lib/domain/roles';

/** The chosen branches and agent, in words. */
export function usePeopleChosen({ branch, assignee }: CaseFilter) {
  const [first, ...others] = idsIn(branch);
  const named = useQuery('GET /branches/{id}', first && others.length === 0 ? { params: { id: first } } : null);
  const user = useQuery('GET /users/{id}', assignee ? { params: { id: assignee } } : null);
  return {
    branch: first ? (named.data?.data.name ?? `${others.length + 1} Branch Selected`) : undefined,
    agent: assignee && (user.data?.data.name ?? '1 Agent Selected'),
  };
}

/** HQ's to choose. Anyone else sees it only when a link or a card brought one, and can clear it. */
export function BranchFilter({ filter, onChange }: FilterProps) {
  const mayChoose = isHq(usePortal().role);
  const text = usePeopleChosen({ branch: filter.branch }).branch;
  if (!mayChoose && !text) return null;

  // The chosen agent may belong to a branch that is no longer chosen.
  const choose = (branch: string | undefined) => branch !== filter.branch && onChange({ branch, assignee: undefined });
  return (
    <FilterChip
      subject="branch"
      placeholder="Select Branch"
      text={text}
      disabled={!mayChoose}
      onClear={() => choose(undefined)}
    >
      {(close) => <BranchSheet multiple clearable value={filter.branch} onChange={choose} onClose={close} />}
    </FilterChip>
  );
}

export function AgentFilter({ filter, onChange }: FilterProps) {
  const { me, role } = usePortal();
  const text = usePeopleChosen({ assignee: filter.assignee }).agent;
  const branchIds = isHq(role) ? filter.branch : me.branch?.id.toString();
  const choose = (assignee: string | undefined) => onChange({ assignee });
  return (
    <FilterChip subject="agent" placeholder="Select Agent" text={text} onClear={() => choose(undefined)}>
      {(close) => (
        <AgentSheet
          source="GET /agent"
          branchIds={branchIds}
          clearable
          value={filter.assignee}
          onChange={choose}
          onClose={close}
        />
      )}
    </FilterChip>
  );
}
