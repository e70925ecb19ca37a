import { Invitations } from '@/components/firm/invitations/invitations';
import { preload, readSearchParams, type SearchParams, tryLoad } from '@/lib/gateway/load';
import { requireFeature } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Invitations' };

export default async function InvitationsPage({ searchParams }: { searchParams: SearchParams }) {
  await requireFeature('invitations');
  const { branch: id } = await readSearchParams(searchParams);
  const [invitations, capabilities, branch] = await Promise.all([
    preload('GET /invitations'),
    tryLoad('GET /capabilities'),
    id ? tryLoad('GET /branches/{id}', { params: { id } }) : undefined,
  ]);
  if (capabilities.error) throw capabilities.error;
  return (
    <Invitations
      preloaded={invitations}
      sendsMail={capabilities.answer.data.sends_mail}
      cameFrom={branch?.answer?.data}
    />
  );
}
