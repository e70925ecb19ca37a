import { useEffect, useRef } from 'react';
import { rowListClass } from '@/components/ui/infinite-list';
import type { PastedRow } from '@/lib/contract/endpoints/firm/invitations';
import { Invitee } from './invitee';

function Row({ row }: { row: PastedRow }) {
  if ('problem' in row) {
    return (
      <>
        <p className="font-medium text-red text-sm">
          Row {row.line}: {row.problem}
        </p>
        <p translate="no" className="text-muted text-sm">
          {row.text}
        </p>
      </>
    );
  }
  return (
    <>
      <Invitee {...row.invitee} />
      {row.unused.length > 0 && (
        <p className="text-amber text-sm">
          Not used: <span translate="no">{row.unused.join(', ')}</span>
        </p>
      )}
    </>
  );
}

/** What needs mending comes first. Each check takes the focus here, since on a phone it lands below the screen. */
export function PastedRows({ rows }: { rows: PastedRow[] }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (rows.length === 0) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: 'start' });
  }, [rows]);

  const faulty = rows.filter((row) => 'problem' in row);
  const ready = rows.filter((row) => 'invitee' in row);
  return (
    <div className="flex flex-col gap-2">
      <h3 ref={heading} tabIndex={-1} className="font-bold outline-none">
        {faulty.length > 0 ? `${ready.length} ready, ${faulty.length} to mend or leave out` : `${ready.length} ready`}
      </h3>
      <ul aria-label="Rows" className={rowListClass}>
        {[...faulty, ...ready].map((row) => (
          <li key={row.line} className="px-4 py-3">
            <Row row={row} />
          </li>
        ))}
      </ul>
    </div>
  );
}
