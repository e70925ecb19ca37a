'use client';

import { SignOutButton } from '@/components/firm/account/sign-out-button';
import { TabBar } from '@/components/shell/tab-bar';
import { timings } from '@/lib/client/timings';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';

/** The tab bar, with the count of unread notifications. */
export function StaffTabBar({ unread }: { unread?: Preloaded<Answer<'GET /notifications/unread/count'>> }) {
  const { data } = useQuery(
    'GET /notifications/unread/count',
    {},
    { preloaded: unread, refreshInterval: timings.unreadPoll, revalidateOnFocus: true },
  );
  return <TabBar unreadCount={data?.unread_count ?? 0} moreFooter={<SignOutButton />} />;
}
