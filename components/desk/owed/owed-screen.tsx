'use client';

import Link from 'next/link';
import { useState } from 'react';
import { usePortal } from '@/components/shell/portal-context';
import { SubPage } from '@/components/shell/settings-page';
import { useClock } from '@/components/shell/use-clock';
import { cardClass } from '@/components/ui/card';
import { SheetButton } from '@/components/ui/card-parts';
import { joined } from '@/components/ui/facts';
import { HeroFigure } from '@/components/ui/hero-figure';
import { InfiniteList, rowClass, rowListClass } from '@/components/ui/infinite-list';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { Tag } from '@/components/ui/tag';
import { usePagedList } from '@/lib/client/use-paged-list';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { OwedRow, OwedTotals } from '@/lib/contract/endpoints/desk/owed';
import { formatDayAndMonth } from '@/lib/domain/calendar';
import { formatCount } from '@/lib/domain/count';
import { type Age, ageKeys, ages } from '@/lib/domain/fees/ages';
import { formatRinggit } from '@/lib/domain/money';
import { isHq } from '@/lib/domain/roles';
import { caseDeskPath, paths } from '@/lib/domain/routes';

const AccountsSheet = lazySheet(() => import('./accounts-sheet').then((module) => module.AccountsSheet));

interface OwedFilter {
  age?: Age;
  assignee?: number;
}

function pathWith({ age, assignee }: OwedFilter): string {
  const query = new URLSearchParams({ ...(age && { age }), ...(assignee && { assignee: String(assignee) }) });
  return `${paths.owed}?${query}`;
}

const counted = (cases: number) => `${formatCount(cases)} ${cases === 1 ? 'case' : 'cases'}`;

function Totals({ totals, filter }: { totals: OwedTotals; filter: OwedFilter }) {
  return (
    <>
      <HeroFigure label="Fees owed" amount={totals.balance}>
        {joined(
          counted(totals.cases),
          Number(totals.tax) > 0 && `Service tax of ${formatRinggit(totals.tax)} comes on top`,
        )}
      </HeroFigure>
      <ul
        aria-label="By days since the payout"
        className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,8.5rem),1fr))] gap-2"
      >
        {ageKeys.map((age) => (
          <li key={age} className="grid">
            <Link
              href={pathWith({ ...filter, age: age === filter.age ? undefined : age })}
              replace
              prefetch={false}
              aria-current={age === filter.age || undefined}
              className={`${cardClass} p-3 text-sm active:bg-sunken aria-[current]:border-brand aria-[current]:bg-brand-soft`}
            >
              {ages[age].label}
              <span translate="no" className="block font-bold text-base tabular-nums">
                {formatRinggit(totals.ages[age].balance)}
              </span>
              {counted(totals.ages[age].cases)}
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}

function InvoiceTag({ due_on }: OwedRow) {
  const { today } = useClock();
  if (!due_on) return <Tag tone="amber">Not invoiced</Tag>;
  return due_on < today ? <Tag tone="red">Overdue</Tag> : <Tag tone="blue">Due {formatDayAndMonth(due_on)}</Tag>;
}

function Row(row: OwedRow) {
  const { id, customer_name, lead_name, payer, balance, tax, days } = row;
  return (
    <li>
      <Link href={caseDeskPath(id)} prefetch={false} className={rowClass}>
        <span translate="no" className="flex flex-wrap items-baseline justify-between gap-x-3 font-semibold">
          <span className="min-w-0">{customer_name ?? 'No name'}</span>
          <span className="tabular-nums">{formatRinggit(balance)}</span>
        </span>
        <span className="mt-1 flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
          <span className="min-w-0 flex-1 basis-[10em] text-muted text-xs">
            {joined(
              `#${id}`,
              `${days} ${days === 1 ? 'day' : 'days'}`,
              lead_name,
              payer === 'lender' && 'The lender pays',
              Number(tax) > 0 && `Tax ${formatRinggit(tax)}`,
            )}
          </span>
          <InvoiceTag {...row} />
        </span>
      </Link>
    </li>
  );
}

export function OwedScreen({ filter, preloaded }: { filter: OwedFilter; preloaded?: Preloaded<Answer<'GET /owed'>> }) {
  const { role } = usePortal();
  const list = usePagedList('GET /owed', { query: filter }, preloaded);
  const [exporting, setExporting] = useState(false);
  return (
    <SubPage
      back={paths.dashboard}
      title="Owed"
      description={`Unpaid fees of ${filter.assignee ? 'your own ' : ''}disbursed loans, by days since the payout.`}
      action={isHq(role) && <SheetButton onOpen={() => setExporting(true)}>For the accountant</SheetButton>}
    >
      {list.firstPage && <Totals totals={list.firstPage.totals} filter={filter} />}
      <InfiniteList list={list} emptyTitle={filter.age ? 'Nothing of this age is owed' : 'Nothing is owed'}>
        {(rows) => (
          <ul aria-label="Cases" className={rowListClass}>
            {rows.map((row) => (
              <Row key={row.id} {...row} />
            ))}
          </ul>
        )}
      </InfiniteList>
      {exporting && <AccountsSheet onClose={() => setExporting(false)} />}
    </SubPage>
  );
}
