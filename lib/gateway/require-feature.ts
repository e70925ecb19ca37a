import { notFound } from 'next/navigation';
import type { Feature } from '@/lib/contract/features';
import { loadPortalSession } from './portal-session';

/** A page for a feature that the backend lacks does not exist. */
export async function requireFeature(feature: Feature): Promise<void> {
  if (!(await loadPortalSession()).features.includes(feature)) notFound();
}
