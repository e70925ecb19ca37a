import { useState } from 'react';
import { InfiniteList } from '@/components/ui/infinite-list';
import { PickerOptions, type PickerOptionsProps, PickerSheet } from '@/components/ui/picker-sheet';
import { afterTap, idsIn } from '@/components/ui/selection';
import { usePagedList } from '@/lib/client/use-paged-list';
import type { PickerUser } from '@/lib/contract/endpoints/firm/team';
import { formatCount } from '@/lib/domain/count';

interface AgentOptionsProps extends Omit<PickerOptionsProps, 'label' | 'options'> {
  agents: (PickerUser & { open_cases?: number })[];
}

export function AgentOptions({ agents, ...choosing }: AgentOptionsProps) {
  const options = agents.map(({ open_cases: open, ...agent }) => ({
    ...agent,
    detail: open === undefined ? undefined : `${formatCount(open)} open ${open === 1 ? 'case' : 'cases'}`,
  }));
  return <PickerOptions label="Agents" options={options} {...choosing} />;
}

interface AgentSheetProps {
  /** Those who can be assigned a case, those who can lead one, or the users of the branches in `branchIds`. */
  source: 'GET /assignee' | 'GET /colleagues' | 'GET /agent';
  branchIds?: string;
  /** Somebody who is not offered. */
  exceptId?: number;
  clearable?: boolean;
  value: string | undefined;
  onChange: (value: string | undefined) => void;
  onClose: () => void;
}

export function AgentSheet({ source, branchIds, exceptId, clearable, value, onChange, onClose }: AgentSheetProps) {
  const [name, setName] = useState('');
  const [selected, setSelected] = useState(idsIn(value));
  const needsBranch = source === 'GET /agent' && !branchIds;
  const query = { name, branch_id: branchIds, page: 1 };
  const list = usePagedList(source, needsBranch ? null : { query });

  return (
    <PickerSheet
      title="Select Agent"
      searchLabel="Search agent"
      onSearch={setName}
      onDone={() => onChange(selected[0]?.toString())}
      onClose={onClose}
    >
      <InfiniteList
        list={{ ...list, rows: list.rows?.filter(({ id }) => id !== exceptId) }}
        emptyTitle="No agents found"
        emptyDescription={needsBranch ? 'Select a branch first.' : undefined}
      >
        {(agents) => (
          <AgentOptions
            agents={agents}
            selected={selected}
            onTap={(id) => setSelected(afterTap(selected, id, { clearable }))}
          />
        )}
      </InfiniteList>
    </PickerSheet>
  );
}
