import { useState } from 'react';
import { Card } from '@/components/ui/card';
import { SheetButton } from '@/components/ui/card-parts';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { WholeAmounts } from '@/components/ui/whole-amounts';
import type { Affordability } from '@/lib/contract/endpoints/desk/affordability';
import { formatRinggit } from '@/lib/domain/money';
import type { EstimateBody, Stated } from './estimate-entries';
import { EstimateFigures } from './estimate-figures';
import { Statement } from './statement';

const AffordabilitySheet = lazySheet(() => import('./affordability-sheet').then((module) => module.AffordabilitySheet));

/** The estimate of a case or of a prospect. */
export interface AffordabilityProps {
  saved: Affordability | null;
  stated?: Stated;
  /** Asked for only where there is no IC. */
  age?: number | null;
  version: number;
  save: (body: EstimateBody) => Promise<unknown>;
  reload: () => Promise<unknown>;
}

function Outline({ saved }: { saved: Affordability }) {
  const { wanted_amount, rate, rate_type, months, net_income, gross_income, commitments, debts = [] } = saved;
  const settled = debts
    .filter(({ settle }) => settle)
    .map(({ name, balance }) => name ?? `a debt of ${formatRinggit(balance ?? '')}`);
  return (
    <p className="mb-3 text-sm">
      <WholeAmounts>
        {formatRinggit(wanted_amount)} at {rate}% {rate_type} over {months} months, on a net income of{' '}
        {formatRinggit(net_income)}
        {gross_income && ` (${formatRinggit(gross_income)} gross)`} with {formatRinggit(commitments)} committed.
        {settled.length > 0 && ` It settles: ${settled.join(', ')}.`}
      </WholeAmounts>
    </p>
  );
}

export function AffordabilityCard({ isClosed, ...props }: AffordabilityProps & { isClosed?: boolean }) {
  const { saved } = props;
  const [open, setOpen] = useState(false);
  const action = !isClosed && (
    <SheetButton label={saved ? 'Change estimate' : undefined} onOpen={() => setOpen(true)}>
      {saved ? 'Change' : 'Work it out'}
    </SheetButton>
  );
  return (
    <Card title="Affordability" action={action}>
      {saved && <Outline saved={saved} />}
      <Statement saved={saved} stated={props.stated} className="mb-3" />
      {saved ? (
        <EstimateFigures {...saved} />
      ) : (
        <p className="text-muted text-sm">No estimate yet of the instalment, or of what the client can borrow.</p>
      )}
      {open && <AffordabilitySheet {...props} onClose={() => setOpen(false)} />}
    </Card>
  );
}
