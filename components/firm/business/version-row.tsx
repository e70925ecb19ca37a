import { usePortal } from '@/components/shell/portal-context';
import { rowClass } from '@/components/ui/infinite-list';
import { Tag } from '@/components/ui/tag';
import type { NoticeVersion } from '@/lib/contract/endpoints/firm/business';
import { formatInstant } from '@/lib/domain/business-time';

interface VersionRowProps {
  version: NoticeVersion;
  isCurrent: boolean;
  onOpen: (id: number) => void;
}

/** One version of a text that the master publishes. */
export function VersionRow({ version: { id, created_at, published_by }, isCurrent, onOpen }: VersionRowProps) {
  const { timeZone } = usePortal();
  return (
    <li>
      <button type="button" aria-haspopup="dialog" onClick={() => onOpen(id)} className={rowClass}>
        <span className="flex flex-wrap items-center justify-between gap-x-2 font-semibold">
          Version {id} {isCurrent && <Tag tone="green">Current</Tag>}
        </span>
        <span className="block text-muted text-sm">
          {[formatInstant(created_at, timeZone), published_by].filter(Boolean).join(' · ')}
        </span>
      </button>
    </li>
  );
}
