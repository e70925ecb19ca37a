import { useState } from 'react';
import type { DeskProps } from '@/components/cases/use-case';
import { Card } from '@/components/ui/card';
import { SheetButton } from '@/components/ui/card-parts';
import { lazySheet } from '@/components/ui/lazy-sheet';
import type { Desk } from '@/lib/contract/endpoints/desk/summary';
import { formatRinggit } from '@/lib/domain/money';
import { EstimateFigures } from './estimate-figures';

const AffordabilitySheet = lazySheet(() => import('./affordability-sheet').then((module) => module.AffordabilitySheet));

export function AffordabilityCard(props: DeskProps<Desk>) {
  const saved = props.desk.affordability;
  const [open, setOpen] = useState(false);
  const action = !props.record.erased_at && (
    <SheetButton label={saved ? 'Change estimate' : undefined} onOpen={() => setOpen(true)}>
      {saved ? 'Change' : 'Work it out'}
    </SheetButton>
  );
  return (
    <Card title="Affordability" action={action}>
      {saved ? (
        <>
          <p className="mb-3 text-sm">
            {formatRinggit(saved.wanted_amount)} at {saved.rate}% {saved.rate_type} over {saved.months} months, on a net
            income of {formatRinggit(saved.net_income)} with {formatRinggit(saved.commitments)} committed.
          </p>
          <EstimateFigures {...saved} />
        </>
      ) : (
        <p className="text-muted text-sm">No estimate yet of the instalment, or of what the client can borrow.</p>
      )}
      {open && <AffordabilitySheet {...props} onClose={() => setOpen(false)} />}
    </Card>
  );
}
