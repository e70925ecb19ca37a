import Link from 'next/link';
import { classNames } from '@/components/ui/class-names';
import { rowClass } from '@/components/ui/infinite-list';
import { LinkIcon } from '@/components/ui/link-icon';
import { WholeAmounts } from '@/components/ui/whole-amounts';
import type { Notification } from '@/lib/contract/endpoints/cases/notifications';
import { casePath } from '@/lib/domain/routes';
import { StatusTag } from '../status-tag';

interface NotificationRowProps {
  notification: Notification;
  age: string | null;
  onOpen: () => void;
}

export function NotificationRow({
  notification: { read_at, is_warning, earlier, data },
  age,
  onOpen,
}: NotificationRowProps) {
  const content = (
    <span className="flex items-baseline gap-2.5">
      <span className="flex w-2.5 flex-none">
        {!read_at && (
          <span
            role="img"
            aria-label="Unread"
            className={`size-2.5 rounded-full ${is_warning ? 'bg-amber' : 'bg-brand'}`}
          />
        )}
      </span>
      <span className="flex min-w-0 flex-1 flex-col items-start gap-1">
        <span className="flex w-full items-baseline justify-between gap-2">
          <span translate="no" className={read_at ? 'font-medium' : 'font-bold'}>
            {data.client_name ?? 'A client'}
          </span>
          <span className="flex-none text-muted text-xs">
            <LinkIcon>{age}</LinkIcon>
          </span>
        </span>
        <span
          className={classNames(
            'line-clamp-4 text-sm',
            read_at ? 'text-muted' : is_warning && 'font-semibold text-amber',
          )}
        >
          <WholeAmounts>{data.message}</WholeAmounts>
        </span>
        {earlier && <span className="text-muted text-xs">and {earlier} earlier, in the case's log</span>}
        {data.status && <StatusTag status={data.status} />}
      </span>
    </span>
  );

  return data.loan_id === null ? (
    <button type="button" onClick={onOpen} className={rowClass}>
      {content}
    </button>
  ) : (
    <Link href={casePath('edit', data.loan_id)} prefetch={false} onClick={onOpen} className={rowClass}>
      {content}
    </Link>
  );
}
