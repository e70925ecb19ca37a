'use client';

import { Wallet } from 'lucide-react';
import Link from 'next/link';
import { usePortal } from '@/components/shell/portal-context';
import { SubPage } from '@/components/shell/settings-page';
import { buttonClass } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { joined } from '@/components/ui/facts';
import { HeroFigure } from '@/components/ui/hero-figure';
import { rowListClass } from '@/components/ui/infinite-list';
import { Loaded } from '@/components/ui/loaded';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import { formatRinggit } from '@/lib/domain/money';
import { earningsPath, paths } from '@/lib/domain/routes';
import { AmountLink, Unpaid, YearSwitch } from './parts';

function ToPay({ unpaid, unpaid_in_other_years: elsewhere }: { unpaid: string; unpaid_in_other_years: string }) {
  if (!Number(unpaid) && !Number(elsewhere)) return 'All paid';
  return (
    <Unpaid>
      {joined(
        `${formatRinggit(unpaid)} to pay`,
        Number(elsewhere) !== 0 && `${formatRinggit(elsewhere)} in other years`,
      )}
    </Unpaid>
  );
}

export function EarnersScreen({
  year,
  preloaded,
}: {
  year?: number;
  preloaded?: Preloaded<Answer<'GET /commissions'>>;
}) {
  const { role } = usePortal();
  const query = useQuery('GET /commissions', { query: { year } }, { preloaded, revalidateOnFocus: true });
  const shownYear = query.data?.data.year;
  return (
    <SubPage
      back={paths.dashboard}
      title="Commissions"
      action={shownYear && <YearSwitch year={shownYear} path={paths.commissions} />}
    >
      <Loaded query={query}>
        {({ total, paid, unpaid, people }) =>
          people.length === 0 ? (
            <EmptyState
              icon={Wallet}
              title="Nothing was earned in this year"
              description="A payment earns at the rates that are set when it is recorded."
            />
          ) : (
            <>
              <HeroFigure label={`Earned in ${shownYear}`} amount={total}>
                {joined(`${formatRinggit(paid)} paid`, `${formatRinggit(unpaid)} to pay`)}
              </HeroFigure>
              <ul aria-label="People" className={rowListClass}>
                {people.map((person) => (
                  <AmountLink
                    key={person.id}
                    href={`${earningsPath(person.id)}?year=${shownYear}`}
                    name={person.name}
                    amount={person.total}
                  >
                    <ToPay {...person} />
                  </AmountLink>
                ))}
              </ul>
            </>
          )
        }
      </Loaded>
      {role === 'master' && (
        <Link href={paths.commissionRates} prefetch={false} className={buttonClass('secondary')}>
          Set the rates
        </Link>
      )}
    </SubPage>
  );
}
