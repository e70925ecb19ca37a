import Link from 'next/link';
import { memo } from 'react';
import { useClock } from '@/components/shell/use-clock';
import { rowClass } from '@/components/ui/infinite-list';
import { LinkIcon } from '@/components/ui/link-icon';
import { LongList, LongListItem } from '@/components/ui/long-list';
import type { CaseRow } from '@/lib/contract/endpoints/cases/lists';
import { formatAge } from '@/lib/domain/business-time';
import { type CaseMode, casePath } from '@/lib/domain/routes';
import { StatusTag } from '../status-tag';
import { Waiting } from './waiting';

const Row = memo(function Row({ row, mode, age }: { row: CaseRow; mode: CaseMode; age: string }) {
  return (
    <LongListItem>
      <Link href={casePath(mode, row.id)} prefetch={false} className={`${rowClass} flex! flex-col gap-1.5`}>
        <span className="flex items-end justify-between gap-3">
          <span translate="no" className="font-semibold">
            {row.customer_name ?? 'No name'}
          </span>
          <span className="flex h-5 flex-none items-center text-muted text-xs">
            <LinkIcon>{age}</LinkIcon>
          </span>
        </span>
        <span className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
          <StatusTag status={row.status} />
          <span translate="no" className="text-muted text-xs tabular-nums">
            {row.branch_name && `${row.branch_name} · `}#{row.id}
          </span>
        </span>
        <Waiting watched={row} />
        {row.is_repeating && (
          <span className="absolute top-0 right-4 rounded-b-md bg-amber-soft px-2 font-semibold text-[11px] text-amber leading-[16px]">
            Repeat Client
          </span>
        )}
      </Link>
    </LongListItem>
  );
});

export const CaseRows = memo(function CaseRows({ rows, mode }: { rows: CaseRow[]; mode: CaseMode }) {
  const { now, timeZone } = useClock();
  return (
    <LongList label="Cases">
      {rows.map((row) => (
        <Row key={row.id} row={row} mode={mode} age={row.created_at ? formatAge(row.created_at, now, timeZone) : ''} />
      ))}
    </LongList>
  );
});
