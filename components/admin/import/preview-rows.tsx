import { ChevronDown } from 'lucide-react';
import { cardClass } from '@/components/ui/card';
import { joined } from '@/components/ui/facts';
import { Tag } from '@/components/ui/tag';
import type { ImportReview, PreviewRow } from '@/lib/contract/endpoints/admin/import';
import { formatDate } from '@/lib/domain/calendar';
import { formatCount } from '@/lib/domain/count';
import { formatIc } from '@/lib/domain/ic';
import { formatRinggit } from '@/lib/domain/money';
import { formatPhone } from '@/lib/domain/phone';
import { statusLabel, statusTone } from '@/lib/domain/statuses';

function Row({ row: { place, name, ic, phone, status, date, agent, assignee, owed, remarks } }: { row: PreviewRow }) {
  return (
    <li className="flex flex-col gap-1 px-4 py-3">
      <div className="flex flex-wrap items-start justify-between gap-x-2">
        <span translate="no" className="min-w-0 font-semibold">
          {name || '–'}
        </span>
        {status && <Tag tone={statusTone(status)}>{statusLabel(status)}</Tag>}
      </div>
      <p className="text-muted text-sm">
        {joined(
          place,
          ic && formatIc(ic),
          phone && formatPhone(phone),
          date && formatDate(date),
          agent,
          assignee && `Assigned to ${assignee}`,
        )}
      </p>
      {owed && <p className="font-medium text-sm tabular-nums">{`Owes ${formatRinggit(owed)}`}</p>}
      {remarks.length > 0 && <p className="text-amber text-sm">{remarks.join(' ')}</p>}
    </li>
  );
}

interface GroupProps {
  title: string;
  group: ImportReview['preview']['cases'];
  isOpen: boolean;
}

export function PreviewRows({ title, group: { count, first }, isOpen }: GroupProps) {
  if (count === 0) return null;
  return (
    <details open={isOpen} className={`${cardClass} group overflow-hidden`}>
      <summary className="flex min-h-touch cursor-pointer list-none items-center gap-2 px-4 py-2 font-bold -outline-offset-2 [&::-webkit-details-marker]:hidden">
        <span className="min-w-0 flex-1">{title}</span>
        <span className="tabular-nums">{formatCount(count)}</span>
        <ChevronDown size={20} className="text-muted group-open:transform-[rotate(180deg)]" />
      </summary>
      <ul className="divide-y divide-line border-line border-t">
        {first.map((row) => (
          <Row key={row.place} row={row} />
        ))}
        {count > first.length && (
          <li className="px-4 py-3 text-muted text-sm">{`And ${formatCount(count - first.length)} more`}</li>
        )}
      </ul>
    </details>
  );
}
