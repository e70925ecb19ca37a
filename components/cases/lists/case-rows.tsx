import Link from 'next/link';
import { Activity, memo } from 'react';
import { useClock } from '@/components/shell/use-clock';
import { LinkIcon } from '@/components/ui/link-icon';
import { LongList, LongListItem } from '@/components/ui/long-list';
import type { CaseRow } from '@/lib/contract/endpoints/cases/lists';
import { formatAge } from '@/lib/domain/business-time';
import { type CaseMode, casePath } from '@/lib/domain/routes';
import { CaseSummary } from './case-summary';

const caseRowClass = 'flex min-h-touch items-center gap-3 px-4 py-2 -outline-offset-2 active:bg-sunken';

interface RowProps {
  row: CaseRow;
  mode: CaseMode;
  age: string;
  /** Set while cases are being selected. */
  isTicked?: boolean;
  onTick: (row: CaseRow) => void;
}

const Row = memo(function Row({ row, mode, age, isTicked, onTick }: RowProps) {
  return (
    <LongListItem>
      {isTicked === undefined ? (
        <Link href={casePath(mode, row.id)} prefetch={false} className={caseRowClass}>
          <CaseSummary row={row} corner={<LinkIcon>{age}</LinkIcon>} />
        </Link>
      ) : (
        <label className={`${caseRowClass} cursor-pointer`}>
          <input
            type="checkbox"
            checked={isTicked}
            onChange={() => onTick(row)}
            className="size-5 flex-none accent-brand"
          />
          <CaseSummary row={row} corner={age} />
        </label>
      )}
    </LongListItem>
  );
});

interface CaseRowsProps extends Pick<RowProps, 'mode' | 'onTick'> {
  rows: CaseRow[];
  ticked: CaseRow[] | undefined;
}

function Rows({ rows, ticked, ...shared }: CaseRowsProps) {
  const { now, timeZone } = useClock();
  const tickedIds = ticked && new Set(ticked.map(({ id }) => id));
  return (
    <LongList label="Cases">
      {rows.map((row) => (
        <Row
          key={row.id}
          row={row}
          age={row.created_at ? formatAge(row.created_at, now, timeZone) : ''}
          isTicked={tickedIds?.has(row.id)}
          {...shared}
        />
      ))}
    </LongList>
  );
}

/**
 * `Activity` lets the search and the filters come to life before the rows, which are links already. It stands inside
 * the `memo`, since React would hurry the rows if it rendered again.
 */
export const CaseRows = memo(function CaseRows(props: CaseRowsProps) {
  return (
    <Activity>
      <Rows {...props} />
    </Activity>
  );
});
