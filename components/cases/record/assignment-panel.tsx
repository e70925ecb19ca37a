import type { ReactNode } from 'react';
import { useAction } from '@/components/forms/use-action';
import { useFeature } from '@/components/shell/portal-context';
import { Card } from '@/components/ui/card';
import { Fact, Facts } from '@/components/ui/facts';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { PickerField } from '@/components/ui/picker-field';
import { api } from '@/lib/client/api';
import type { CaseProps } from '../use-case';
import { useCasePicker } from '../use-case-picker';

const AgentSheet = lazySheet(() => import('@/components/firm/team/agent-sheet').then((module) => module.AgentSheet));

const withStanding = (name: string | null, isDeactivated?: true) => (isDeactivated ? `${name} (Deactivated)` : name);

export function AssignmentPanel({ record, reload, action }: CaseProps & { action: ReactNode }) {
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

  return (
    <Card title="Assignment" action={action}>
      <div className="flex flex-col gap-3">
        <Facts>
          <Fact label="Agent In Lead" verbatim>
            {withStanding(record.lead_name, record.lead_deactivated)}
          </Fact>
          <Fact label="Branch" verbatim>
            {record.branch_name}
          </Fact>
        </Facts>
        <PickerField
          label="Assignee"
          hint={
            record.rights.assign
              ? 'Handles the case with the banks.'
              : 'HQ chooses who handles the case with the banks.'
          }
          text={withStanding(record.assignee_name, record.assignee_deactivated)}
          placeholder="Select Agent"
          disabled={!record.rights.assign}
          busy={busy}
          onOpen={picker.open}
        />
      </div>
      {picker.isOpen && (
        <AgentSheet
          source="GET /assignee"
          clearable={canUnassign}
          value={record.assignee_id?.toString()}
          onChange={assign}
          onClose={picker.close}
        />
      )}
    </Card>
  );
}
