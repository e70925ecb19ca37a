import dynamic from 'next/dynamic';
import { type ReactNode, useState } from 'react';
import { useAction } from '@/components/forms/use-action';

import { useFeature } from '@/components/shell/portal-context';
import { Card } from '@/components/ui/card';
import { Fact, Facts } from '@/components/ui/facts';
import { PickerField } from '@/components/ui/picker-field';
import { api } from '@/lib/client/api';
import type { CaseProps } from '../use-case';

const AgentSheet = dynamic(() => import('@/components/firm/team/agent-sheet').then((module) => module.AgentSheet), {
  loading: () => null,
});

export function AssignmentPanel({ record, reload, action }: CaseProps & { action: ReactNode }) {
  const [picking, setPicking] = useState(false);
  const { busy, run } = useAction({ reload });
  const canUnassign = useFeature('status_tools');

  function assign(chosen: string | undefined) {
    const assigneeId = chosen ? Number(chosen) : null;
    if (assigneeId === record.assignee_id) return;
    run(async () => {
      await api('PATCH /loans/{id}/assign-case', { params: { id: record.id }, body: { assignee_id: assigneeId } });
      return assigneeId ? 'Case assigned' : 'Assignee removed';
    });
  }

  return (
    <Card title="Assignment" action={action}>
      <div className="flex flex-col gap-3">
        <Facts>
          <Fact label="Agent In Lead">{record.lead_name}</Fact>
          <Fact label="Branch">{record.branch_name}</Fact>
        </Facts>
        <PickerField
          label="Assignee"
          hint={
            record.rights.assign
              ? 'Handles the case with the banks.'
              : 'HQ chooses who handles the case with the banks.'
          }
          text={record.assignee_name}
          placeholder="Select Agent"
          disabled={!record.rights.assign}
          busy={busy}
          onOpen={() => setPicking(true)}
        />
      </div>
      {picking && (
        <AgentSheet
          source="GET /assignee"
          clearable={canUnassign}
          value={record.assignee_id?.toString()}
          onChange={assign}
          onClose={() => setPicking(false)}
        />
      )}
    </Card>
  );
}
