import type { ReactNode } from 'react';
import { PortalProvider } from '@/components/shell/portal-context';
import { loadPortalSession } from '@/lib/gateway/portal-session';

export default async function StaffLayout({ children }: { children: ReactNode }) {
  return <PortalProvider session={await loadPortalSession()}>{children}</PortalProvider>;
}
