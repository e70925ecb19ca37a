'use client';

import { ChevronLeft } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { MouseEvent } from 'react';
import { buttonClass } from './button';
import { historyEntry } from './history-entry';

/** Steps back, which restores a list as it was left. On a page opened by a link it goes to `href`. */
export function BackLink({ href }: { href: string }) {
  const router = useRouter();
  const stepBack = (event: MouseEvent) => {
    if (!historyEntry().cameFromInside) return;
    event.preventDefault();
    router.back();
  };
  return (
    <Link
      href={href}
      replace
      prefetch={false}
      aria-label="Back"
      onClick={stepBack}
      className={buttonClass('icon', '-ml-3 self-start')}
    >
      <ChevronLeft size={24} />
    </Link>
  );
}
