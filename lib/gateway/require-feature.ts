import { notFound } from 'next/navigation';
import type { Capability } from '@/lib/contract/capabilities';
import { loadPortalSession } from './portal-session';

/** A page for a feature that the backend lacks does not exist. */
export async function requireFeature(feature: Capability): Promise<void> {
  if (!(await loadPortalSession()).features.includes(feature)) notFound();
}
