'use client';

import { Ellipsis } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { LinkIcon } from '@/components/ui/link-icon';
import { timings } from '@/lib/client/timings';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import { paths } from '@/lib/domain/routes';
import { MoreSheet } from './more-sheet';
import { usePortal } from './portal-context';
import { isCurrent, tabsFor } from './tabs';
import { UnreadBadge } from './unread-badge';

// In px, as a phone's own tab bars are: five labels cannot grow and still fit.
const itemClass =
  'relative flex min-h-14 flex-auto flex-col items-center justify-center gap-0.5 whitespace-nowrap px-0.5 font-medium text-[10px] text-muted -outline-offset-2 active:bg-sunken aria-[current]:text-brand aria-[current]:shadow-[inset_0_2px_currentColor] min-[360px]:text-[11px] min-w-touch';

function Item({ icon, label, unreadCount }: { icon: ReactNode; label: string; unreadCount: number }) {
  return (
    <>
      <span className="grid size-6 place-items-center">{icon}</span>
      {label}
      <UnreadBadge count={unreadCount} className="absolute top-1 left-1/2 ml-1" />
    </>
  );
}

export function TabBar({ unread }: { unread?: Preloaded<Answer<'GET /notifications/unread/count'>> }) {
  const { inBar, inMore } = tabsFor(usePortal().role);
  const path = usePathname();
  const { data } = useQuery(
    'GET /notifications/unread/count',
    {},
    { preloaded: unread, refreshInterval: timings.unreadPoll, revalidateOnFocus: true },
  );
  const unreadCount = data?.unread_count ?? 0;

  // The panel belongs to the page on which it was opened, so it closes when the next one arrives.
  const [moreOpenOn, setMoreOpenOn] = useState<string>();
  if (moreOpenOn && moreOpenOn !== path) setMoreOpenOn(undefined);

  return (
    <nav aria-label="Main" className="sticky bottom-0 z-20 flex border-line border-t bg-surface pb-safe-bottom">
      {inBar.map((tab) => (
        <Link
          key={tab.href}
          href={tab.href}
          prefetch={false}
          aria-current={isCurrent(tab, path) ? 'page' : undefined}
          className={itemClass}
        >
          <Item
            icon={
              <LinkIcon>
                <tab.icon size={22} />
              </LinkIcon>
            }
            label={tab.label}
            unreadCount={tab.href === paths.notifications ? unreadCount : 0}
          />
        </Link>
      ))}
      {inMore.length > 0 && (
        <button
          type="button"
          aria-haspopup="dialog"
          aria-current={inMore.some((tab) => isCurrent(tab, path)) || undefined}
          onClick={() => setMoreOpenOn(path)}
          className={`${itemClass} basis-16`}
        >
          <Item icon={<Ellipsis size={22} />} label="More" unreadCount={unreadCount} />
        </button>
      )}
      {moreOpenOn && (
        <MoreSheet tabs={inMore} path={path} unreadCount={unreadCount} onClose={() => setMoreOpenOn(undefined)} />
      )}
    </nav>
  );
}
