import { useState } from 'react';
import { AgentSheet } from '@/components/firm/team/agent-sheet';
import type { FieldProps } from '@/components/ui/field';
import { PickerField } from '@/components/ui/picker-field';
import { useQuery } from '@/lib/client/use-query';
import type { Answer } from '@/lib/contract/calls';

interface ColleagueFieldProps extends FieldProps {
  name: string;
}

function ColleagueField({ name, ...field }: ColleagueFieldProps) {
  const [id, setId] = useState<string>();
  const [open, setOpen] = useState(false);
  const { data } = useQuery('GET /users/{id}', id ? { params: { id } } : null);
  return (
    <>
      <PickerField
        {...field}
        text={id && (data?.data.name ?? '…')}
        placeholder="Select Agent"
        onOpen={() => setOpen(true)}
      />
      <input type="hidden" name={name} value={id ?? ''} />
      {open && (
        <AgentSheet source="GET /colleagues" clearable value={id} onChange={setId} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

type Workload = Answer<'GET /users/{id}/workload'>['data'];

function describe({ led_cases, assigned_cases, drafts, referral_codes }: Workload): string {
  const counts = {
    'open case': led_cases,
    'assigned case': assigned_cases,
    draft: drafts,
    link: referral_codes.length,
  };
  const parts = Object.entries(counts).flatMap(([thing, count]) =>
    count > 0 ? `${count} ${thing}${count === 1 ? '' : 's'}` : [],
  );
  if (parts.length === 0) return 'They have nothing left to hand over.';
  const elsewhere = assigned_cases > 0 ? ' Outside a processing branch, assigned cases go back to HQ instead.' : '';
  return `Takes over ${new Intl.ListFormat('en-GB').format(parts)}. Closed cases keep their lead.${elsewhere}`;
}

export function SuccessorField({ leaverId, ...field }: { leaverId: number; name: string; error: string | undefined }) {
  const { data } = useQuery('GET /users/{id}/workload', { params: { id: leaverId } });
  return <ColleagueField {...field} label="Hand over to" note="(optional)" hint={data && describe(data.data)} />;
}
