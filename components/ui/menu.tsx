import { ChevronRight, type LucideIcon } from 'lucide-react';
import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import { cardClass } from './card';
import { LinkIcon } from './link-icon';

export function Menu({ children }: { children: ReactNode }) {
  return <ul className={`${cardClass} divide-y divide-line overflow-hidden`}>{children}</ul>;
}

export function MenuLink({ icon: Icon, children, ...link }: { icon: LucideIcon } & ComponentProps<typeof Link>) {
  return (
    <li>
      <Link
        {...link}
        prefetch={false}
        className="flex min-h-14 items-center gap-3 px-4 py-2 font-medium -outline-offset-2 active:bg-sunken"
      >
        <Icon size={22} className="text-brand" />
        <span className="flex flex-1 items-center gap-2">{children}</span>
        <LinkIcon>
          <ChevronRight size={20} className="text-muted" />
        </LinkIcon>
      </Link>
    </li>
  );
}
