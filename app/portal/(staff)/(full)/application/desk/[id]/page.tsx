import { notFound } from 'next/navigation';
import { DeskScreen } from '@/components/desk/summary/desk-screen';
import { idParam } from '@/lib/contract/inputs';
import { preload } from '@/lib/gateway/load';
import { loadPortalSession } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Desk' };

export default async function DeskPage(page: { params: Promise<{ id: string }> }) {
  const params = idParam.safeParse(await page.params).data ?? notFound();
  const { features } = await loadPortalSession();
  const [preloadedCase, preloadedDesk, preloadedMatches] = await Promise.all([
    preload('GET /loans/{id}', { params }),
    preload('GET /loans/{id}/desk', { params }),
    features.includes('lenders') ? preload('GET /loans/{id}/lenders', { params }) : undefined,
  ]);
  return <DeskScreen id={params.id} {...{ preloadedCase, preloadedDesk, preloadedMatches }} />;
}
