import { ChevronRight } from 'lucide-react';
import Link from 'next/link';
import { cardClass } from '@/components/ui/card';
import { LinkIcon } from '@/components/ui/link-icon';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import { caseDeskPath } from '@/lib/domain/routes';
import { Waiting } from './follow-up/waiting';

/** All that the case screen shows of the desk. */
export function DeskLink({ loan }: { loan: CaseDetail }) {
  return (
    <Link
      href={caseDeskPath(loan.id)}
      prefetch={false}
      className={`${cardClass} flex min-h-touch items-center gap-3 py-2 pr-3 pl-4 active:bg-sunken`}
    >
      <span className="min-w-0 flex-1">
        <span className="block font-semibold">Banks, fees and follow-up</span>
        <Waiting watched={loan} />
      </span>
      <LinkIcon>
        <ChevronRight size={20} className="text-muted" />
      </LinkIcon>
    </Link>
  );
}
