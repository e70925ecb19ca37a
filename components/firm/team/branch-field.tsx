import { useState } from 'react';
import type { Entry } from '@/components/forms/use-form';
import { PickerField } from '@/components/ui/picker-field';
import { useQuery } from '@/lib/client/use-query';
import type { Branch } from '@/lib/contract/endpoints/firm/team';
import { BranchSheet } from './branch-sheet';

interface BranchFieldProps extends Entry {
  current: Pick<Branch, 'id' | 'name'>;
  hintOnChange?: string;
}

export function BranchField({ value: id, error, onChange, current, hintOnChange }: BranchFieldProps) {
  const [open, setOpen] = useState(false);
  const moved = id !== String(current.id);
  const { data } = useQuery('GET /branches/{id}', moved ? { params: { id } } : null);
  const text = moved ? (data?.data.name ?? '1 Branch Selected') : current.name;

  return (
    <>
      <PickerField
        label="Branch"
        hint={moved ? hintOnChange : undefined}
        error={error}
        text={text}
        placeholder="Select Branch"
        onOpen={() => setOpen(true)}
      />

      {open && <BranchSheet value={id} onChange={(chosen) => onChange(chosen ?? id)} onClose={() => setOpen(false)} />}
    </>
  );
}
