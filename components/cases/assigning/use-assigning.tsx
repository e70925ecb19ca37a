import { useAction } from '@/components/forms/use-action';
import { useFeature } from '@/components/shell/portal-context';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { api } from '@/lib/client/api';
import type { CaseProps } from '../use-case';
import { useCasePicker } from '../use-case-picker';

const AgentSheet = lazySheet(() => import('@/components/firm/team/agent-sheet').then((module) => module.AgentSheet));

/** Chooses the assignee of one case. Render `sheet`. */
export function useAssigning({ record, reload }: CaseProps) {
  const picker = useCasePicker({ record, reload });
  const { busy, run } = useAction({ reload });
  const canUnassign = useFeature('status_tools');

  function assign(chosen: string | undefined) {
    const assigneeId = chosen ? Number(chosen) : null;
    if (assigneeId === record.assignee_id) return;
    run(async () => {
      await api('PATCH /loans/{id}/assign-case', {
        params: { id: record.id },
        body: { assignee_id: assigneeId, version: picker.version },
      });
      return assigneeId ? 'Case assigned' : 'Assignee removed';
    });
  }

  const sheet = picker.isOpen && (
    <AgentSheet
      source="GET /assignee"
      clearable={canUnassign}
      value={record.assignee_id?.toString()}
      onChange={assign}
      onClose={picker.close}
    />
  );
  return { busy, open: picker.open, sheet };
}
