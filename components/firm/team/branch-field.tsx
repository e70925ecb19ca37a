import { useState } from 'react';
import type { Entry } from '@/components/forms/use-form';
import { PickerField } from '@/components/ui/picker-field';
import { useQuery } from '@/lib/client/use-query';
import type { Branch } from '@/lib/contract/endpoints/firm/team';
import { BranchSheet } from './branch-sheet';

/** Moves a user to another branch. */
export function BranchField({ value: id, error, onChange, current }: Entry & { current: Branch }) {
  const [open, setOpen] = useState(false);
  const moved = id !== String(current.id);
  const { data } = useQuery('GET /branches/{id}', moved ? { params: { id } } : null);
  const text = moved ? (data?.data.name ?? '1 Branch Selected') : current.name;

  return (
    <>
      <PickerField
        label="Branch"
        hint={moved ? `The cases that they lead stay with ${current.name}.` : undefined}
        error={error}
        text={text}
        placeholder="Select Branch"
        onOpen={() => setOpen(true)}
      />

      {open && <BranchSheet value={id} onChange={(chosen) => onChange(chosen ?? id)} onClose={() => setOpen(false)} />}
    </>
  );
}
