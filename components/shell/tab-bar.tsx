'use client';

import { Ellipsis } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { LinkIcon } from '@/components/ui/link-icon';
import { Menu, MenuLink } from '@/components/ui/menu';
import { Sheet } from '@/components/ui/sheet';
import { paths } from '@/lib/domain/routes';
import { usePortal } from './portal-context';
import { isCurrent, type Tab, tabsFor } from './tabs';

const MAX_SHOWN = 99;

function UnreadBadge({ count, className }: { count: number; className?: string }) {
  if (count === 0) return null;
  return (
    <span
      className={`min-w-5 whitespace-nowrap rounded-full bg-red px-1.5 text-center font-bold text-[11px] text-page leading-[20px] ${className ?? ''}`}
    >
      {count > MAX_SHOWN ? `${MAX_SHOWN}+` : count}
      <span className="sr-only"> unread</span>
    </span>
  );
}

interface MoreSheetProps {
  tabs: Tab[];
  path: string;
  unreadCount: number;
  footer: ReactNode;
  onClose: () => void;
}

function MoreSheet({ tabs, path, unreadCount, footer, onClose }: MoreSheetProps) {
  return (
    <Sheet title="More" onClose={onClose}>
      <Menu>
        {tabs.map(({ label, href, icon }) => (
          <MenuLink
            key={href}
            href={href}
            icon={icon}
            replace
            onNavigate={(navigation) => {
              if (href !== path) return;
              navigation.preventDefault();
              onClose();
            }}
          >
            {label}
            {href === paths.notifications && <UnreadBadge count={unreadCount} />}
          </MenuLink>
        ))}
      </Menu>
      {footer}
    </Sheet>
  );
}

// In px, as a phone's own tab bars are: five labels cannot grow and still fit. Where a phone enlarges them
// all the same, they are cut short.
const itemClass =
  'relative flex min-h-14 flex-auto flex-col items-center justify-center gap-0.5 px-0.5 font-medium text-[10px] text-muted -outline-offset-2 active:bg-sunken aria-[current]:text-brand aria-[current]:shadow-[inset_0_2px_currentColor] min-[360px]:text-[11px] min-w-touch';

function Item({ icon, label, unreadCount }: { icon: ReactNode; label: string; unreadCount: number }) {
  return (
    <>
      <span className="grid size-6 place-items-center">{icon}</span>
      <span className="max-w-full truncate">{label}</span>
      <UnreadBadge count={unreadCount} className="absolute top-1 left-1/2 ml-1" />
    </>
  );
}

export function TabBar({ unreadCount, moreFooter }: { unreadCount: number; moreFooter: ReactNode }) {
  const { inBar, inMore } = tabsFor(usePortal().role);
  const path = usePathname();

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
        <MoreSheet
          tabs={inMore}
          path={path}
          unreadCount={unreadCount}
          footer={moreFooter}
          onClose={() => setMoreOpenOn(undefined)}
        />
      )}
    </nav>
  );
}
