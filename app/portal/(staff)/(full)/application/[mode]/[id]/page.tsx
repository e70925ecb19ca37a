import { notFound } from 'next/navigation';
import { englishApplicationTexts } from '@/components/cases/application/texts';
import { ApplicationTextsProvider } from '@/components/cases/application/texts-context';
import { FullCaseScreen } from '@/components/desk/summary/full-case-screen';
import { Packed } from '@/components/shell/packed';
import { caseModes } from '@/lib/domain/routes';
import { preload } from '@/lib/gateway/load';
import { loadPortalSession } from '@/lib/gateway/portal-session';

// No name in the title, which the browser keeps in its history.
export const metadata = { title: 'Case' };

export default async function CasePage({ params }: { params: Promise<{ mode: string; id: string }> }) {
  const { mode: modeInPath, id } = await params;
  const mode = caseModes.find((known) => known === modeInPath);
  if (!mode || !/^\d+$/.test(id)) notFound();
  const call = { params: { id } };
  const [record, requests] = await Promise.all([
    preload('GET /loans/{id}', call),
    loadPortalSession().then(({ features }) =>
      features.includes('tracking') ? preload('GET /loans/{id}/requests', call) : undefined,
    ),
  ]);
  return (
    <Packed screen={ApplicationTextsProvider} texts={englishApplicationTexts}>
      <Packed screen={FullCaseScreen} id={Number(id)} mode={mode} preloaded={record} preloadedRequests={requests} />
    </Packed>
  );
}
