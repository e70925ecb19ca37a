import { useClock } from '@/components/shell/use-clock';
import { classNames } from '@/components/ui/class-names';
import type { CaseRow } from '@/lib/contract/endpoints/cases/lists';
import { formatDayAndMonth } from '@/lib/domain/calendar';
import { attentionOf } from '@/lib/domain/desk/attention';

interface WaitingProps {
  watched: Pick<CaseRow, 'status' | 'status_since' | 'follow_up_on' | 'follow_up_note' | 'erased_at'>;
  /** In a row it keeps to one line, and has a due follow-up's note. */
  inRow?: boolean;
}

/** The days in the current status and, in words as well as colour, whether that calls for attention. */
export function Waiting({
  watched: { status, status_since, follow_up_on, follow_up_note, erased_at },
  inRow,
}: WaitingProps) {
  const { today, timeZone } = useClock();
  if (!status_since || erased_at) return null;
  const { days, stalled, due } = attentionOf({ status, status_since, follow_up_on }, today, timeZone);
  const note = inRow && due && follow_up_note;
  const parts = [
    days > 0 && `${days} ${days === 1 ? 'day' : 'days'}${note ? '' : ' in this status'}`,
    stalled && 'Stalled',
    follow_up_on && `Follow-up ${due ? 'due' : formatDayAndMonth(follow_up_on)}${note ? `: ${note}` : ''}`,
  ].filter(Boolean);
  if (parts.length === 0) return null;
  return (
    <span
      className={classNames(
        'block text-xs',
        note && 'truncate',
        stalled || due ? 'font-semibold text-amber' : 'text-muted',
      )}
    >
      {parts.join(' · ')}
    </span>
  );
}
