import { useState } from 'react';
import { AgentSheet } from '@/components/pickers/agent-sheet';
import type { FieldProps } from '@/components/ui/field';
import { PickerField } from '@/components/ui/picker-field';
import { useQuery } from '@/lib/client/use-query';

interface ColleagueFieldProps extends FieldProps {
  name: string;
}

export function ColleagueField({ name, ...field }: ColleagueFieldProps) {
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
