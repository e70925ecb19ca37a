import dynamic from 'next/dynamic';
import { useState } from 'react';
import { ChangeLeadButton } from '@/components/hand-over/change-lead-button';
import { useFeature } from '@/components/shell/portal-context';
import { Card } from '@/components/ui/card';
import { Fact, Facts } from '@/components/ui/facts';
import { PickerField } from '@/components/ui/picker-field';
import { api } from '@/lib/client/api';
import type { CaseProps } from './use-case';
import { useCaseChange } from './use-case-change';

const AgentSheet = dynamic(() => import('@/components/pickers/agent-sheet').then((module) => module.AgentSheet), {
  loading: () => null,
});

export function AssignmentPanel({ loan, reload }: CaseProps) {
  const [picking, setPicking] = useState(false);
  const { busy, change } = useCaseChange(reload);
  const canUnassign = useFeature('status_tools');

  function assign(chosen: string | undefined) {
    const assigneeId = chosen ? Number(chosen) : null;
    if (assigneeId === loan.assignee_id) return;
    const request = api('PATCH /loans/{id}/assign-case', {
      params: { id: loan.id },
      body: { assignee_id: assigneeId },
    });
    change(request, assigneeId ? 'Case assigned' : 'Assignee removed');
  }

  return (
    <Card title="Assignment" action={<ChangeLeadButton loan={loan} reload={reload} />}>
      <div className="flex flex-col gap-3">
        <Facts>
          <Fact label="Agent In Lead">{loan.lead_name}</Fact>
          <Fact label="Branch">{loan.branch_name}</Fact>
        </Facts>
        <PickerField
          label="Assignee"
          hint={
            loan.rights.assign ? 'Handles the case with the banks.' : 'HQ chooses who handles the case with the banks.'
          }
          text={loan.assignee_name}
          placeholder="Select Agent"
          disabled={!loan.rights.assign}
          busy={busy}
          onOpen={() => setPicking(true)}
        />
      </div>
      {picking && (
        <AgentSheet
          source="GET /assignee"
          clearable={canUnassign}
          value={loan.assignee_id?.toString()}
          onChange={assign}
          onClose={() => setPicking(false)}
        />
      )}
    </Card>
  );
}
