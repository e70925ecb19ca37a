import type { ReactNode } from 'react';
import { StaffTabBar } from '@/components/cases/notifications/staff-tab-bar';
import { tryLoad } from '@/lib/gateway/load';

export default async function TabsLayout({ children }: { children: ReactNode }) {
  const unread = await tryLoad('GET /notifications/unread/count');
  return (
    <>
      {children}
      <StaffTabBar unread={unread.error ? undefined : unread} />
    </>
  );
}
