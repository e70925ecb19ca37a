import Link from 'next/link';
import { classNames } from '@/components/ui/class-names';
import { rowClass } from '@/components/ui/infinite-list';
import type { TrailEntry } from '@/lib/contract/endpoints/admin/access-trail';
import { formatInstant } from '@/lib/domain/business-time';
import { casePath } from '@/lib/domain/routes';

function actorOf({ user_name, action }: TrailEntry): string {
  if (user_name) return user_name;
  if (action === 'login_failed') return 'Not logged in';
  return action === 'case_expired' ? 'The portal' : 'Command line';
}

function objectOf(entry: TrailEntry): string | undefined {
  const { case_id, customer_name, subject_id, subject_name, user_id } = entry;
  if (entry.is_case_removed) return `Case #${case_id}, whose import was undone`;
  if (case_id) return `${customer_name ?? 'No name'} #${case_id}`;
  return subject_id && subject_id !== user_id ? `Account of ${subject_name}` : undefined;
}

export function TrailRow({ entry, timeZone }: { entry: TrailEntry; timeZone: string }) {
  const object = objectOf(entry);
  const content = (
    <>
      <p className={classNames('font-semibold', entry.action.endsWith('_failed') && 'text-red')}>{entry.text}</p>
      <p className="text-sm">
        <span translate="no">{object}</span>
        {object && entry.detail && ' · '}
        {entry.detail}
      </p>
      <p translate="no" className="text-muted text-sm tabular-nums">
        {[actorOf(entry), formatInstant(entry.created_at, timeZone), entry.address].filter(Boolean).join(' · ')}
      </p>
    </>
  );
  if (!entry.case_id || entry.is_case_removed) return <li className="px-4 py-3">{content}</li>;
  return (
    <li>
      <Link href={casePath('edit', entry.case_id)} prefetch={false} className={rowClass}>
        {content}
      </Link>
    </li>
  );
}
