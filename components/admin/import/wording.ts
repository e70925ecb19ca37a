import type { ImportSummary } from '@/lib/contract/endpoints/admin/import';
import { formatCount } from '@/lib/domain/count';
import type { ImportState } from '@/lib/domain/import';
import type { Tone } from '@/lib/domain/status-groups';

export const counted = (count: number, thing: string) => `${formatCount(count)} ${thing}${count === 1 ? '' : 's'}`;

/** "12 cases and 3 prospects". */
export function describeAdded({ cases, prospects }: ImportSummary['added']): string {
  const parts = [
    (cases > 0 || prospects === 0) && counted(cases, 'case'),
    prospects > 0 && counted(prospects, 'prospect'),
  ];
  return parts.filter(Boolean).join(' and ');
}

export const stateTags: Record<ImportState, { label: string; tone: Tone }> = {
  uploading: { label: 'Not fully sent', tone: 'amber' },
  reading: { label: 'Being read', tone: 'blue' },
  ready: { label: 'Waits for you', tone: 'amber' },
  importing: { label: 'Importing', tone: 'blue' },
  done: { label: 'Imported', tone: 'green' },
  stopped: { label: 'Stopped', tone: 'amber' },
  undoing: { label: 'Being undone', tone: 'blue' },
  undone: { label: 'Undone', tone: 'grey' },
  cancelled: { label: 'Cancelled', tone: 'grey' },
};
