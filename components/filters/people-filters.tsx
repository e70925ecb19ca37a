import { AgentSheet } from '@/components/pickers/agent-sheet';
import { BranchSheet } from '@/components/pickers/branch-sheet';
import { idsIn } from '@/components/pickers/selection';
import { usePortal } from '@/components/shell/portal-context';
import { useQuery } from '@/lib/client/use-query';
import type { CaseFilter } from '@/lib/domain/case-filter';
import { isHq } from '@/lib/domain/roles';
import { FilterChip } from './filter-chip';

export interface FilterProps {
  filter: CaseFilter;
  onChange: (changes: CaseFilter) => void;
}

/** HQ's to choose. Anyone else sees it only when a link or a card brought one, and can clear it. */
export function BranchFilter({ filter, onChange }: FilterProps) {
  const mayChoose = isHq(usePortal().role);
  const [first, ...others] = idsIn(filter.branch);
  const { data } = useQuery('GET /branches/{id}', first && others.length === 0 ? { params: { id: first } } : null);
  if (!mayChoose && !first) return null;

  // The chosen agent may belong to a branch that is no longer chosen.
  const choose = (branch: string | undefined) => branch !== filter.branch && onChange({ branch, assignee: undefined });
  const text = first ? (data?.data.name ?? `${others.length + 1} Branch Selected`) : undefined;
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
  const { data } = useQuery('GET /users/{id}', filter.assignee ? { params: { id: filter.assignee } } : null);
  const branchIds = isHq(role) ? filter.branch : me.branch?.id.toString();
  const choose = (assignee: string | undefined) => onChange({ assignee });
  return (
    <FilterChip
      subject="agent"
      placeholder="Select Agent"
      text={filter.assignee && (data?.data.name ?? '1 Agent Selected')}
      onClear={() => choose(undefined)}
    >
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
