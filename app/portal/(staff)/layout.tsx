import type { ReactNode } from 'react';
import { WithLoginAgain } from '@/components/firm/account/login-again';
import { PortalProvider } from '@/components/shell/portal-context';
import { loadPortalSession } from '@/lib/gateway/portal-session';

export default async function StaffLayout({ children }: { children: ReactNode }) {
  return (
    <PortalProvider session={await loadPortalSession()}>
      <WithLoginAgain>{children}</WithLoginAgain>
    </PortalProvider>
  );
}
