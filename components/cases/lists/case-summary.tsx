import type { ReactNode } from 'react';
import type { CaseRow } from '@/lib/contract/endpoints/cases/lists';
import { formatRinggit } from '@/lib/domain/money';
import { isOpen } from '@/lib/domain/pipeline';
import { isStatus } from '@/lib/domain/statuses';
import { StatusTag } from '../status-tag';
import { Waiting } from './waiting';

function Person({ part, name }: { part: string; name: string }) {
  return (
    <span className="min-w-[3em] truncate">
      <span className="sr-only">{part}: </span>
      <span translate="no">{name}</span>
    </span>
  );
}

/** The lead, and then who handles the case. Each is left out where the backend does not tell. */
function People({ row: { status, lead_name, assignee_id, assignee_name } }: { row: CaseRow }) {
  const isUnassigned = assignee_id === null && (!isStatus(status) || isOpen(status));
  return (
    <span className="flex min-w-0 flex-1 basis-[11em] gap-1">
      {lead_name && <Person part="Lead" name={lead_name} />}
      {lead_name && (assignee_id || isUnassigned) && <span aria-hidden>→</span>}
      {assignee_name ? <Person part="Assignee" name={assignee_name} /> : assignee_id && <span>Assigned</span>}
      {isUnassigned && (
        <span className={`flex-none ${status === 'new' ? 'text-muted' : 'font-semibold text-amber'}`}>Unassigned</span>
      )}
    </span>
  );
}

function Lenders({ names: [first, ...others] }: { names: string[] }) {
  return (
    <span translate="no" className="flex max-w-[40%] flex-none gap-1">
      <span className="truncate">{first}</span>
      {others.length > 0 && <span className="flex-none">+{others.length}</span>}
    </span>
  );
}

/** What a row of a list says of its case. `corner` is at the end of the name's line. */
export function CaseSummary({ row, corner }: { row: CaseRow; corner: ReactNode }) {
  const { amount, lenders = [] } = row;
  return (
    <span className="flex min-w-0 flex-1 flex-col gap-0.5">
      <span className="flex items-end justify-between gap-3">
        <span translate="no" className="font-semibold leading-tight">
          {row.customer_name ?? 'No name'}
        </span>
        <span className="flex h-3.5 flex-none items-center text-muted text-xs">{corner}</span>
      </span>
      <span className="flex flex-wrap items-center justify-between gap-x-3">
        <StatusTag status={row.status} />
        <span translate="no" className="text-muted text-xs tabular-nums">
          {row.branch_name && `${row.branch_name} · `}#{row.id}
        </span>
      </span>
      <span className="flex flex-wrap justify-between gap-x-2 text-xs">
        <People row={row} />
        {amount && (
          <span translate="no" className="tabular-nums">
            {formatRinggit(amount)}
          </span>
        )}
      </span>
      <span className="flex justify-between gap-2 text-xs">
        <span className="flex min-w-0 flex-1">
          <Waiting watched={row} note={row.follow_up_note} isBrief={lenders.length > 0} />
        </span>
        {lenders.length > 0 && <Lenders names={lenders} />}
      </span>
      {row.is_repeating && (
        <span className="absolute top-0 right-4 rounded-b-md bg-amber-soft px-2 font-semibold text-[11px] text-amber leading-[14px]">
          Repeat Client
        </span>
      )}
    </span>
  );
}
