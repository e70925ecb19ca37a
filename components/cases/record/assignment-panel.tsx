import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { Fact, Facts } from '@/components/ui/facts';
import { PickerField } from '@/components/ui/picker-field';
import { useAssigning } from '../assigning/use-assigning';
import type { CaseProps } from '../use-case';

export const withStanding = (name: string | null, isDeactivated?: true) =>
  isDeactivated ? `${name} (Deactivated)` : name;

export function AssignmentPanel({ record, reload, action }: CaseProps & { action: ReactNode }) {
  const { busy, open, sheet } = useAssigning({ record, reload });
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
          onOpen={open}
        />
      </div>
      {sheet}
    </Card>
  );
}
