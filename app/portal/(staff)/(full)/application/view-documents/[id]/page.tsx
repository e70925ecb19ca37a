import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { englishApplicationTexts } from '@/components/cases/application/texts';
import { ApplicationTextsProvider } from '@/components/cases/application/texts-context';
import { DocumentsScreen } from '@/components/cases/documents/documents-screen';
import { idParam } from '@/lib/contract/inputs';
import { leaveIfRefused, tryLoad } from '@/lib/gateway/load';

export const metadata: Metadata = { title: 'Documents' };

export default async function DocumentsPage({ params }: { params: Promise<{ id: string }> }) {
  const { id } = idParam.safeParse(await params).data ?? notFound();
  const loaded = await tryLoad('GET /loans/{id}', { params: { id } });
  if (loaded.error) {
    await leaveIfRefused(loaded.error);
    throw loaded.error;
  }
  return (
    <ApplicationTextsProvider texts={englishApplicationTexts}>
      <DocumentsScreen caseId={id} preloaded={loaded} />
    </ApplicationTextsProvider>
  );
}
