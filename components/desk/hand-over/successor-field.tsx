import { useState } from 'react';
import type { LeaverFieldProps } from '@/components/firm/team/agent-form-sheet';
import { AgentSheet } from '@/components/firm/team/agent-sheet';
import { PickerField } from '@/components/ui/picker-field';
import { timings } from '@/lib/client/timings';
import { useQuery } from '@/lib/client/use-query';
import type { Answer } from '@/lib/contract/calls';
import { formatCount } from '@/lib/domain/count';

type Workload = Answer<'GET /users/{id}/workload'>['data'];

function describeProgress({ led_cases, other_branch_cases = 0, assigned_cases, handing_over_to }: Workload): string {
  const left = formatCount(led_cases + other_branch_cases + assigned_cases);
  return `Their cases are moving to ${handing_over_to}: ${left} to go. Choosing someone else, or switching Active on, changes only where the rest go.`;
}

function describe({
  led_cases,
  other_branch_cases: others,
  assigned_cases,
  drafts,
  prospects = 0,
  referral_codes,
}: Workload): string {
  const counts = {
    'open case': led_cases,
    'assigned case': assigned_cases,
    prospect: prospects,
    draft: drafts,
    link: referral_codes.length,
  };
  const parts = Object.entries(counts).flatMap(([thing, count]) =>
    count > 0 ? `${formatCount(count)} ${thing}${count === 1 ? '' : 's'}` : [],
  );
  const leftBehind = others
    ? ` ${formatCount(others)} open ${others === 1 ? 'case of another branch goes' : 'cases of other branches go'} to the manager there, or to HQ.`
    : '';
  if (parts.length === 0) return `They have nothing ${others ? 'in this branch' : 'left'} to hand over.${leftBehind}`;
  const elsewhere = assigned_cases > 0 ? ' Outside a processing branch, assigned cases go back to HQ instead.' : '';
  return `Takes over ${new Intl.ListFormat('en-GB').format(parts)}. Closed cases keep their lead.${elsewhere}${leftBehind}`;
}

export function SuccessorField({ leaverId, value, error, onChange }: LeaverFieldProps) {
  const [open, setOpen] = useState(false);
  const id = value || undefined;
  const { data: workload } = useQuery(
    'GET /users/{id}/workload',
    { params: { id: leaverId } },
    { refreshInterval: timings.workloadPoll },
  );
  const { data: successor } = useQuery('GET /users/{id}', id ? { params: { id } } : null);
  return (
    <>
      <PickerField
        label="Hand over to"
        note="(optional)"
        hint={workload && (workload.data.handing_over_to ? describeProgress : describe)(workload.data)}
        error={error}
        text={id && (successor?.data.name ?? '…')}
        placeholder="Select Agent"
        onOpen={() => setOpen(true)}
      />
      {open && (
        <AgentSheet
          source="GET /colleagues"
          exceptId={leaverId}
          clearable
          value={id}
          onChange={(chosen) => onChange(chosen ?? '')}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
