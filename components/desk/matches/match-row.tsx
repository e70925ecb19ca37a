import type { ReactNode } from 'react';
import { Bankers } from '@/components/cases/lenders/bankers';
import { Figure, Figures, joined } from '@/components/ui/facts';
import { Tag } from '@/components/ui/tag';
import type { LenderMatch } from '@/lib/contract/endpoints/desk/matches';
import { outcomes } from '@/lib/domain/desk/outcomes';
import { formatRinggit } from '@/lib/domain/money';

/** There is a loan to ask it for, if not the one that is wanted. */
export const lends = ({ cash_left }: LenderMatch) => cash_left !== null && Number(cash_left) >= 0;

function Verdict({ match, isFirst }: { match: LenderMatch; isFirst: boolean }) {
  if (match.fits) return <Tag tone="green">{isFirst ? 'Best fit' : 'Fits'}</Tag>;
  if (match.fits === null) return <Tag tone="blue">May fit</Tag>;
  return lends(match) ? <Tag tone="amber">Another amount</Tag> : <Tag tone="red">Does not fit</Tag>;
}

interface MatchRowProps {
  match: LenderMatch;
  isFirst: boolean;
  action: ReactNode;
}

export function MatchRow({ match, isFirst, action }: MatchRowProps) {
  const { name, outcome, reason, note, rate, rate_type, effective_rate, months, approved, rejected } = match;
  const { most_to_borrow, amount, instalment, cash_left, approval_percent } = match;
  return (
    <li className="flex flex-col gap-2 px-4 py-3">
      <div className="flex flex-wrap items-center gap-1">
        <h3 translate="no" className="mr-auto min-w-0 font-semibold">
          {name}
        </h3>
        {outcome && <Tag tone={outcomes[outcome].tone}>{outcomes[outcome].label}</Tag>}
        <Verdict {...{ match, isFirst }} />
      </div>
      {reason && <p className="text-sm">{reason}</p>}
      {most_to_borrow && amount && instalment && cash_left && (
        <Figures>
          <Figure label="Most to borrow" strong>
            {formatRinggit(most_to_borrow)}
          </Figure>
          <Figure label={`A month for ${formatRinggit(amount)}`}>{formatRinggit(instalment)}</Figure>
          {cash_left !== amount && lends(match) && (
            <Figure label="Cash left after settling">{formatRinggit(cash_left)}</Figure>
          )}
        </Figures>
      )}
      <p className="text-muted text-xs">
        {joined(
          `${rate}% ${rate_type}${rate_type === 'flat' ? ` (${effective_rate}% effective)` : ''}`,
          `${months} months`,
          approval_percent === null
            ? 'no answers to us yet'
            : `approved ${approved} of our ${approved + rejected} (${approval_percent}%)`,
        )}
      </p>
      {note && <p className="whitespace-pre-line text-muted text-xs">{note}</p>}
      {lends(match) && (
        <div className="-my-2 empty:hidden">
          <Bankers contacts={match.contacts} />
        </div>
      )}
      {action}
    </li>
  );
}
