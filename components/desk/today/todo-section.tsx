import Link from 'next/link';
import { type ReactNode, useId, useState } from 'react';
import { useClock } from '@/components/shell/use-clock';
import { Button, buttonClass } from '@/components/ui/button';
import { LinkIcon } from '@/components/ui/link-icon';
import { daysBetween } from '@/lib/domain/calendar';

const SHOWN_AT_FIRST = 5;

// Back from a case finds a section as it was left.
const unfolded = new Set<string>();

function describeWait(days: number): string {
  if (days <= 0) return 'Today';
  return days === 1 ? 'Yesterday' : `${days} days`;
}

export interface TodoSectionProps {
  title: string;
  todos: { href: string; name: string; since: string; detail: ReactNode }[];
  has_more: boolean;
  /** The list that holds those beyond the listed ones. */
  restAt?: string;
}

export function TodoSection({ title, todos, has_more, restAt }: TodoSectionProps) {
  const { today } = useClock();
  const titleId = useId();
  const [showsAll, setShowsAll] = useState(() => unfolded.has(title));
  // The button would take as much room as one more row.
  const isCut = !showsAll && todos.length > SHOWN_AT_FIRST + 1;
  function unfold() {
    unfolded.add(title);
    setShowsAll(true);
  }

  return (
    <div className="pt-3 pb-1">
      <h3 id={titleId} className="flex justify-between gap-2 px-4 font-semibold text-muted text-sm">
        {title}{' '}
        <span className="tabular-nums">
          {todos.length}
          {has_more && '+'}
        </span>
      </h3>
      <ul aria-labelledby={titleId}>
        {(isCut ? todos.slice(0, SHOWN_AT_FIRST) : todos).map(({ href, name, since, detail }) => (
          <li key={href}>
            <Link
              href={href}
              prefetch={false}
              className="block min-h-touch px-4 py-1 -outline-offset-2 active:bg-sunken"
            >
              <span className="flex items-baseline justify-between gap-3">
                <span translate="no" className="font-medium">
                  {name}
                </span>
                <span className="flex-none text-muted text-xs">
                  <LinkIcon>{describeWait(daysBetween(since, today))}</LinkIcon>
                </span>
              </span>
              <span className="line-clamp-2 text-muted text-sm">{detail}</span>
            </Link>
          </li>
        ))}
      </ul>
      {isCut && (
        <Button variant="quiet" aria-describedby={titleId} onClick={unfold} className="mx-2 text-sm">
          Show {todos.length - SHOWN_AT_FIRST} more
        </Button>
      )}
      {!isCut && has_more && restAt && (
        <Link href={restAt} prefetch={false} className={buttonClass('quiet', 'mx-2 text-sm')}>
          The rest are in My Cases
        </Link>
      )}
    </div>
  );
}
