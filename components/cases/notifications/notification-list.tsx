'use client';

import { CheckCheck } from 'lucide-react';
import { useClock } from '@/components/shell/use-clock';
import { Button } from '@/components/ui/button';
import { InfiniteList, rowListClass } from '@/components/ui/infinite-list';
import { Page, PageHeader } from '@/components/ui/page';
import { usePagedList } from '@/lib/client/use-paged-list';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { Notification } from '@/lib/contract/endpoints/cases/notifications';
import { formatAge } from '@/lib/domain/business-time';
import { NotificationRow } from './notification-row';
import { firstPage, useReadMarks } from './use-read-marks';

export function NotificationList({ preloaded }: { preloaded?: Preloaded<Answer<'GET /notifications'>> }) {
  const list = usePagedList('GET /notifications', firstPage, preloaded);
  const { markRead, markAllRead } = useReadMarks(list.rows);
  const { now, timeZone } = useClock();
  const warnings = list.firstPage?.warnings ?? [];
  const warningsFirst = (rows: Notification[]) => [
    ...warnings,
    ...rows.filter((row) => !warnings.some(({ id }) => id === row.id)),
  ];
  const markAll = (
    <Button variant="quiet" onClick={markAllRead} className="-mx-2 text-sm">
      <CheckCheck size={18} />
      Mark all read
    </Button>
  );

  return (
    <Page>
      <PageHeader title="Notifications" action={markAll} />
      <InfiniteList list={list} emptyTitle="No cases found" emptyDescription="News of your cases will appear here.">
        {(notifications) => (
          <ul aria-label="Notifications" className={rowListClass}>
            {warningsFirst(notifications).map((notification) => (
              <li key={notification.id}>
                <NotificationRow
                  notification={notification}
                  age={notification.created_at && formatAge(notification.created_at, now, timeZone)}
                  onOpen={() => markRead(notification)}
                />
              </li>
            ))}
          </ul>
        )}
      </InfiniteList>
    </Page>
  );
}
