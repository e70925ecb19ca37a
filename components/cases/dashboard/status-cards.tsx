import Link from 'next/link';
import { cardClass } from '@/components/ui/card';
import { LinkIcon } from '@/components/ui/link-icon';
import { solidTones } from '@/components/ui/tones';
import type { Overview } from '@/lib/contract/endpoints/cases/lists';
import { formatCount } from '@/lib/domain/count';
import { type CardId, cardIds, statusGroups } from '@/lib/domain/status-groups';
import { cardLink, type Scope } from './scope';

function StatusCard({ card, count, href }: { card: CardId; count: number | undefined; href: string }) {
  const group = card === 'total_loans' ? undefined : statusGroups[card];
  return (
    <Link href={href} prefetch={false} className={`${cardClass} block h-full px-3.5 py-3 active:bg-sunken`}>
      <span className="flex items-center justify-between gap-2 font-bold text-2xl tabular-nums">
        {count === undefined ? <span className="text-muted">–</span> : formatCount(count)}
        <LinkIcon />
      </span>
      <span className="flex items-baseline gap-1.5 text-[0.8125rem] text-muted leading-snug">
        <span className={`size-2 flex-none rounded-full ${group ? solidTones[group.tone] : 'bg-brand'}`} />
        {group?.label ?? 'Total Loans'}
      </span>
    </Link>
  );
}

export function StatusCards({ overview, scope }: { overview: Overview | undefined; scope: Scope }) {
  return (
    <ul aria-label="Cases by status" className="grid grid-cols-[repeat(auto-fit,minmax(max(8rem,40%),1fr))] gap-2">
      {cardIds.map((card) => (
        <li key={card}>
          <StatusCard card={card} count={overview?.[card]} href={cardLink(scope, card)} />
        </li>
      ))}
    </ul>
  );
}
