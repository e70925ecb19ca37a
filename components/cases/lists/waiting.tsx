import { useClock } from '@/components/shell/use-clock';
import type { CaseRow } from '@/lib/contract/endpoints/cases/lists';
import { formatDayAndMonth } from '@/lib/domain/calendar';
import { attentionOf } from '@/lib/domain/desk/attention';

interface WaitingProps {
  watched: Pick<CaseRow, 'status' | 'status_since' | 'follow_up_on' | 'erased_at'>;
  /** Once the follow-up is due, this is all that is said, on one line. */
  note?: string | null;
  /** For a line that it shares. */
  isBrief?: boolean;
}

/** The days in the current status and, in words as well as colour, whether that calls for attention. */
export function Waiting({ watched: { status, status_since, follow_up_on, erased_at }, note, isBrief }: WaitingProps) {
  const { today, timeZone } = useClock();
  if (!status_since || erased_at) return null;
  const { days, stalled, due } = attentionOf({ status, status_since, follow_up_on }, today, timeZone);
  if (due && note) return <span className="min-w-0 truncate font-semibold text-amber text-xs">Due: {note}</span>;
  const parts = [
    days > 0 && `${days} ${days === 1 ? 'day' : 'days'}${isBrief ? '' : ' in this status'}`,
    stalled && 'Stalled',
    follow_up_on && `Follow-up ${due ? 'due' : formatDayAndMonth(follow_up_on)}`,
  ].filter(Boolean);
  if (parts.length === 0) return null;
  return (
    <span className={`block text-xs ${stalled || due ? 'font-semibold text-amber' : 'text-muted'}`}>
      {parts.join(' · ')}
    </span>
  );
}
