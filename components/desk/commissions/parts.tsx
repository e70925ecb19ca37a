import { ChevronLeft, ChevronRight } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';
import { rowClass } from '@/components/ui/infinite-list';
import { formatRinggit } from '@/lib/domain/money';

export function YearSwitch({ year, path }: { year: number; path: string }) {
  const to = (other: number) => ({
    href: `${path}?year=${other}`,
    replace: true,
    prefetch: false,
    'aria-label': String(other),
    className: buttonClass('icon'),
  });
  return (
    <nav aria-label="Year" className="flex items-center font-semibold tabular-nums">
      <Link {...to(year - 1)}>
        <ChevronLeft size={20} />
      </Link>
      {year}
      <Link {...to(year + 1)}>
        <ChevronRight size={20} />
      </Link>
    </nav>
  );
}

/** A name with its amount, and a line beneath. */
export function AmountLine({ name, amount, children }: { name: string; amount: string; children: ReactNode }) {
  return (
    <>
      <span translate="no" className="flex flex-wrap items-baseline justify-between gap-x-3 font-semibold">
        <span className="min-w-0">{name}</span>
        <span className="tabular-nums">{formatRinggit(amount)}</span>
      </span>
      <span className="block text-muted text-sm">{children}</span>
    </>
  );
}

export function AmountLink({ href, ...line }: { href: string } & Parameters<typeof AmountLine>[0]) {
  return (
    <li>
      <Link href={href} prefetch={false} className={rowClass}>
        <AmountLine {...line} />
      </Link>
    </li>
  );
}

export const Unpaid = ({ children }: { children: ReactNode }) => (
  <span className="font-semibold text-amber">{children}</span>
);
