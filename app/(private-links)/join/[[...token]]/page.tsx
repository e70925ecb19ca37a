import type { Metadata } from 'next';
import { DeadInvitation, JoinForm } from '@/components/firm/invitations/join-form';
import { tryLoad } from '@/lib/gateway/load';

/** The same for every link, so that its preview in a chat tells nothing. */
export const metadata: Metadata = {
  title: 'Your invitation',
  robots: { index: false, follow: false },
  referrer: 'strict-origin',
};

export default async function JoinPage({ params }: { params: Promise<{ token?: string[] }> }) {
  const token = (await params).token?.join('/') ?? '';
  const [{ answer, error }, me] = await Promise.all([tryLoad('GET /join', { query: { token } }), tryLoad('GET /me')]);
  if (answer) return <JoinForm token={token} invitation={answer.data} loggedInName={me.answer?.data.name} />;
  if (error.status >= 500) throw error;
  return <DeadInvitation reason={error.code === 'link_expired' ? error.message : undefined} />;
}
