import { useClock } from '@/components/shell/use-clock';
import { Tag } from '@/components/ui/tag';
import type { ProspectRow } from '@/lib/contract/endpoints/applicant/prospects';
import { formatDayAndMonth } from '@/lib/domain/calendar';

/** The one thing to know of a prospect. */
export function StateTag({ prospect: { state, callback_on, draft, link_sent_at } }: { prospect: ProspectRow }) {
  const { today } = useClock();
  if (state === 'converted') return <Tag tone="green">Applied</Tag>;
  if (state === 'lost') return <Tag tone="grey">Lost</Tag>;
  if (callback_on && callback_on <= today) return <Tag tone="amber">Callback due</Tag>;
  if (draft) return <Tag tone="violet">Started the form</Tag>;
  if (callback_on) return <Tag tone="blue">Call on {formatDayAndMonth(callback_on)}</Tag>;
  return <Tag tone="blue">{link_sent_at ? 'Link sent' : 'Prospect'}</Tag>;
}
