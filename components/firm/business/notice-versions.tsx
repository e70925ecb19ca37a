import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { InfiniteList, rowListClass } from '@/components/ui/infinite-list';
import { lazySheet } from '@/components/ui/lazy-sheet';
import type { PagedList } from '@/lib/client/use-paged-list';
import type { Business, NoticeVersion } from '@/lib/contract/endpoints/firm/business';
import { VersionRow } from './version-row';

const NoticeEditor = lazySheet(() => import('./notice-editor').then((module) => module.NoticeEditor));
const NoticeSheet = lazySheet(() => import('./notice-sheet').then((module) => module.NoticeSheet));

interface NoticeVersionsProps {
  business: Business;
  versions: PagedList<NoticeVersion>;
  reload: () => Promise<void>;
}

export function NoticeVersions({ business, versions, reload }: NoticeVersionsProps) {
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
            {rows.map((row) => (
              <VersionRow
                key={row.id}
                version={row}
                isCurrent={row.id === business.privacy_notice.version}
                onOpen={setReading}
              />
            ))}
          </ul>
        )}
      </InfiniteList>
      {editing && <NoticeEditor business={business} reload={reload} onClose={() => setEditing(false)} />}
      {reading && <NoticeSheet version={reading} onClose={() => setReading(undefined)} />}
    </>
  );
}
