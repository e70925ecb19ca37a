import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { Button, buttonClass } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { cardRowsClass } from '@/components/ui/card-parts';
import { Loaded } from '@/components/ui/loaded';
import type { LenderMatch } from '@/lib/contract/endpoints/desk/matches';
import { ESTIMATE_NOTICE } from '@/lib/domain/desk/estimate';
import { paths } from '@/lib/domain/routes';
import { MatchRow } from './match-row';

const SHOWN_AT_FIRST = 3;
const NAMED_AT_MOST = 3;

interface MatchesProps {
  /** Stands above the lenders. */
  warning?: ReactNode;
  actionFor?: (match: LenderMatch, isFirst: boolean) => ReactNode;
}

function Matches({ matches, warning, actionFor }: MatchesProps & { matches: LenderMatch[] }) {
  const [showsAll, setShowsAll] = useState(false);
  const withoutRules = matches.filter(({ stopped_by }) => stopped_by === 'no_rules');
  const ruled = matches.filter((match) => !withoutRules.includes(match));
  if (ruled.length === 0) {
    return <p className="text-muted text-sm">No lender's rules are entered yet. HQ enters them under Lenders.</p>;
  }
  if (ruled[0]?.stopped_by === 'no_estimate') {
    return <p className="text-muted text-sm">Work out the affordability, to see what each lender would lend.</p>;
  }
  const shown = showsAll ? ruled : ruled.slice(0, SHOWN_AT_FIRST);
  return (
    <>
      <p className="text-muted text-sm">{ESTIMATE_NOTICE} The cheapest that fits comes first.</p>
      {warning}
      <ul className={cardRowsClass}>
        {shown.map((match, index) => (
          <MatchRow key={match.id} match={match} isFirst={index === 0} action={actionFor?.(match, index === 0)} />
        ))}
        {shown.length < ruled.length && (
          <li className="px-2 text-sm">
            <Button variant="quiet" onClick={() => setShowsAll(true)}>
              Show {ruled.length - shown.length} more
            </Button>
          </li>
        )}
        {withoutRules.length > 0 && (
          <li className="px-4 py-3 text-muted text-xs">
            {withoutRules.length > NAMED_AT_MOST ? (
              `Rules not entered for ${withoutRules.length} other lenders.`
            ) : (
              <>
                Rules not entered: <span translate="no">{withoutRules.map(({ name }) => name).join(', ')}</span>.
              </>
            )}
          </li>
        )}
      </ul>
    </>
  );
}

export function MatchesCard({
  query,
  ...props
}: MatchesProps & Pick<Parameters<typeof Loaded<LenderMatch[]>>[0], 'query'>) {
  const allLenders = (
    <Link href={paths.lenders} prefetch={false} className={buttonClass('quiet')}>
      Lenders
    </Link>
  );
  return (
    <Card title="Who will lend" action={allLenders}>
      <div className="flex flex-col gap-3">
        <Loaded query={query}>{(matches) => <Matches matches={matches} {...props} />}</Loaded>
      </div>
    </Card>
  );
}
