import { useEffect } from 'react';
import { holdPage } from '@/lib/client/page-hold';

export function useLeaveWarning(active: boolean): void {
  useEffect(() => (active ? holdPage() : undefined), [active]);
}
