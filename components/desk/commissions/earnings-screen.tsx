'use client';

import { SubPage } from '@/components/shell/settings-page';
import { cardClass } from '@/components/ui/card';
import { Figure, Figures } from '@/components/ui/facts';
import { HeroFigure } from '@/components/ui/hero-figure';
import { rowListClass } from '@/components/ui/infinite-list';
import { Loaded } from '@/components/ui/loaded';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import { formatDate, formatMonth } from '@/lib/domain/calendar';
import { formatRinggit } from '@/lib/domain/money';
import { earningsPath, paths, statementPath } from '@/lib/domain/routes';
import { AmountLink, Unpaid, YearSwitch } from './parts';

interface EarningsScreenProps {
  id: number;
  year?: number;
  preloaded?: Preloaded<Answer<'GET /commissions/{id}'>>;
}

export function EarningsScreen({ id, year, preloaded }: EarningsScreenProps) {
  const query = useQuery(
    'GET /commissions/{id}',
    { params: { id }, query: { year } },
    { preloaded, revalidateOnFocus: true },
  );
  const shown = query.data?.data;
  return (
    <SubPage
      back={paths.dashboard}
      title="Commissions"
      description={<span translate="no">{shown?.name}</span>}
      action={shown && <YearSwitch year={shown.year} path={earningsPath(id)} />}
    >
      <Loaded query={query}>
        {({ total, paid, unpaid, unpaid_in_other_years, expected, months }) => (
          <>
            <HeroFigure label={`Earned in ${shown?.year}`} amount={total}>
              {formatRinggit(paid)} of it is paid
            </HeroFigure>
            <section aria-label="To come" className={`${cardClass} p-4`}>
              <Figures>
                <Figure label="Earned, not yet paid" strong>
                  {formatRinggit(unpaid)}
                </Figure>
                {Number(unpaid_in_other_years) !== 0 && (
                  <Figure label="Unpaid in other years">{formatRinggit(unpaid_in_other_years)}</Figure>
                )}
                <Figure label="To come from fees still owed">{formatRinggit(expected)}</Figure>
              </Figures>
            </section>
            {months.length === 0 ? (
              <p className="text-center text-muted text-sm">There is no statement for this year.</p>
            ) : (
              <ul aria-label="Statements" className={rowListClass}>
                {months.map(({ month, total: amount, paid_on }) => (
                  <AmountLink key={month} href={statementPath(id, month)} name={formatMonth(month)} amount={amount}>
                    {paid_on ? `Paid on ${formatDate(paid_on)}` : <Unpaid>Not yet paid</Unpaid>}
                  </AmountLink>
                ))}
              </ul>
            )}
          </>
        )}
      </Loaded>
    </SubPage>
  );
}
