import { useState } from 'react';
import { PickerField } from '@/components/ui/picker-field';
import { useQuery } from '@/lib/client/use-query';
import type { Branch } from '@/lib/contract/endpoints/team';
import { BranchSheet } from './branch-sheet';

interface BranchFieldProps {
  name: string;
  error: string | undefined;
  current: Branch;
}

/** Moves a user to another branch. */
export function BranchField({ name, error, current }: BranchFieldProps) {
  const [id, setId] = useState(String(current.id));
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
      <input type="hidden" name={name} value={id} />
      {open && <BranchSheet value={id} onChange={(chosen) => setId(chosen ?? id)} onClose={() => setOpen(false)} />}
    </>
  );
}
