import { FileStack } from 'lucide-react';
import { useState } from 'react';
import type { CaseProps } from '@/components/cases/use-case';
import { useFeature } from '@/components/shell/portal-context';
import { Button } from '@/components/ui/button';
import { lazySheet } from '@/components/ui/lazy-sheet';

const BankPackSheet = lazySheet(() => import('./bank-pack-sheet').then((module) => module.BankPackSheet));

export function BankPackButton({ record, reload }: CaseProps) {
  const [open, setOpen] = useState(false);
  if (!useFeature('bank_pack') || record.erased_at) return null;
  return (
    <>
      <Button variant="secondary" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <FileStack size={20} />
        Bank pack
      </Button>
      {open && <BankPackSheet record={record} reload={reload} onClose={() => setOpen(false)} />}
    </>
  );
}
