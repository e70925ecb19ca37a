import { ChevronRight } from 'lucide-react';
import Link from 'next/link';
import { Waiting } from '@/components/cases/lists/waiting';
import { cardClass } from '@/components/ui/card';
import { LinkIcon } from '@/components/ui/link-icon';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import { caseDeskPath } from '@/lib/domain/routes';

/** All that the case screen shows of the desk. */
export function DeskLink({ record }: { record: CaseDetail }) {
  return (
    <Link
      href={caseDeskPath(record.id)}
      prefetch={false}
      className={`${cardClass} flex min-h-touch items-center gap-3 py-2 pr-3 pl-4 active:bg-sunken`}
    >
      <span className="min-w-0 flex-1">
        <span className="block font-semibold">Banks, fees and follow-up</span>
        <Waiting watched={record} />
      </span>
      <LinkIcon>
        <ChevronRight size={20} className="text-muted" />
      </LinkIcon>
    </Link>
  );
}
