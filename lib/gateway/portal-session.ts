import { notFound, redirect } from 'next/navigation';
import { cache } from 'react';
import type { Capability } from '@/lib/contract/capabilities';
import type { PortalSession } from '@/lib/contract/portal-session';
import { runtime } from '@/lib/contract/runtime';
import { paths } from '@/lib/domain/routes';
import { leaveIfRefused, tryLoad } from './load';

/** Asked once a request, however many layouts and pages need it. */
export const loadPortalSession = cache(async (): Promise<PortalSession> => {
  const [me, capabilities] = await Promise.all([tryLoad('GET /me'), tryLoad('GET /capabilities')]);
  if (me.error) {
    if (me.error.code === 'unauthenticated') await leaveIfRefused(me.error);
    throw me.error;
  }
  if (capabilities.error) throw capabilities.error;
  const { appUrl, timeZone } = runtime();
  const user = me.answer.data;
  if (user.second_factor_missing) redirect(paths.secondFactorRequired);
  return {
    me: user,
    role: user.roles[0],
    features: capabilities.answer.data.features,
    appUrl,
    timeZone,
    loadedAt: Date.now(),
  };
});

/** A page for a feature that the backend lacks does not exist. */
export async function requireFeature(feature: Capability): Promise<void> {
  if (!(await loadPortalSession()).features.includes(feature)) notFound();
}
