import { useState } from 'react';
import { usePortal } from '@/components/shell/portal-context';
import { Button } from '@/components/ui/button';
import { InfiniteList, rowClass, rowListClass } from '@/components/ui/infinite-list';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { Tag } from '@/components/ui/tag';
import type { PagedList } from '@/lib/client/use-paged-list';
import type { Business, NoticeVersion } from '@/lib/contract/endpoints/firm/business';
import { formatInstant } from '@/lib/domain/business-time';

const NoticeEditor = lazySheet(() => import('./notice-editor').then((module) => module.NoticeEditor));
const NoticeSheet = lazySheet(() => import('./notice-sheet').then((module) => module.NoticeSheet));

interface NoticeVersionsProps {
  business: Business;
  versions: PagedList<NoticeVersion>;
  reload: () => Promise<void>;
}

export function NoticeVersions({ business, versions, reload }: NoticeVersionsProps) {
  const { timeZone } = usePortal();
  const [editing, setEditing] = useState(false);
  const [reading, setReading] = useState<number>();
  return (
    <>
      <h2 className="mt-2 font-bold">Privacy notice</h2>
      <p className="-mt-2 text-muted text-sm">Each case keeps the version to which its applicant agreed.</p>
      <Button variant="secondary" aria-haspopup="dialog" onClick={() => setEditing(true)}>
        Write a new version
      </Button>
      <InfiniteList list={versions} emptyTitle="No notice yet">
        {(rows) => (
          <ul aria-label="Versions" className={rowListClass}>
            {rows.map(({ id, created_at, published_by }) => (
              <li key={id}>
                <button type="button" aria-haspopup="dialog" onClick={() => setReading(id)} className={rowClass}>
                  <span className="flex flex-wrap items-center justify-between gap-x-2 font-semibold">
                    Version {id} {id === business.privacy_notice.version && <Tag tone="green">Current</Tag>}
                  </span>
                  <span className="block text-muted text-sm">
                    {[formatInstant(created_at, timeZone), published_by].filter(Boolean).join(' · ')}
                  </span>
                </button>
              </li>
            ))}
          </ul>
        )}
      </InfiniteList>
      {editing && <NoticeEditor business={business} reload={reload} onClose={() => setEditing(false)} />}
      {reading && <NoticeSheet version={reading} onClose={() => setReading(undefined)} />}
    </>
  );
}
