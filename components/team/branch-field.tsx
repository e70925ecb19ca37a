import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { BranchSheet } from '@/components/pickers/branch-sheet';
import { controlClass, Field } from '@/components/ui/field';
import { useQuery } from '@/lib/client/use-query';
import type { Branch } from '@/lib/contract/endpoints/team';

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
      <Field label="Branch" hint={moved ? `Their cases so far stay with ${current.name}.` : undefined} error={error}>
        {(control) => (
          <button
            {...control}
            type="button"
            aria-label={`Branch: ${text}`}
            aria-haspopup="dialog"
            onClick={() => setOpen(true)}
            className={controlClass}
          >
            <span className="flex items-center justify-between gap-2 text-left">
              {text}
              <ChevronDown size={20} className="text-muted" />
            </span>
          </button>
        )}
      </Field>
      <input type="hidden" name={name} value={id} />
      {open && <BranchSheet value={id} onChange={(chosen) => setId(chosen ?? id)} onClose={() => setOpen(false)} />}
    </>
  );
}
