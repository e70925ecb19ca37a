import type { ReactNode } from 'react';
import { TabBar } from '@/components/shell/tab-bar';
import { tryLoad } from '@/lib/gateway/load';

export default async function TabsLayout({ children }: { children: ReactNode }) {
  const unread = await tryLoad('GET /notifications/unread/count');
  return (
    <>
      {children}
      <TabBar unread={unread.error ? undefined : unread} />
    </>
  );
}
