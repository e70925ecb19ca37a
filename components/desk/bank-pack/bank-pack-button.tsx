import { FileStack } from 'lucide-react';
import { useState } from 'react';
import type { CaseProps } from '@/components/cases/use-case';
import { useFeature } from '@/components/shell/portal-context';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { tileClass } from '@/components/ui/tile';

const BankPackSheet = lazySheet(() => import('./bank-pack-sheet').then((module) => module.BankPackSheet));

export function BankPackButton({ record, reload }: CaseProps) {
  const [open, setOpen] = useState(false);
  if (!useFeature('bank_pack')) return null;
  return (
    <>
      <button type="button" className={tileClass} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <FileStack size={20} />
        Bank pack
      </button>
      {open && <BankPackSheet record={record} reload={reload} onClose={() => setOpen(false)} />}
    </>
  );
}
