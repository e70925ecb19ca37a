'use client';

import { createContext, type ReactNode, use, useEffect } from 'react';
import { labelHistoryEntries } from '@/components/ui/history-entry';
import { followOtherTabs } from '@/lib/client/other-tabs';
import type { Capability } from '@/lib/contract/capabilities';
import type { PortalSession } from '@/lib/contract/portal-session';

// Before the router writes its first entry.
if (typeof window !== 'undefined') labelHistoryEntries();

const PortalContext = createContext<PortalSession | null>(null);

export function PortalProvider({ session, children }: { session: PortalSession; children: ReactNode }) {
  const userId = session.me.id;
  useEffect(() => followOtherTabs(userId), [userId]);
  return <PortalContext value={session}>{children}</PortalContext>;
}

export function usePortal(): PortalSession {
  const session = use(PortalContext);
  if (!session) throw new Error('usePortal is for screens behind the login');
  return session;
}

/** A control for a feature that the backend lacks is left out. */
export function useFeature(feature: Capability): boolean {
  return usePortal().features.includes(feature);
}
