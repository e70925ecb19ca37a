import { MessageSettings } from '@/components/applicant/messages/message-settings';
import { preload } from '@/lib/gateway/load';
import { requireFeature } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Messages to applicants' };

export default async function MessagesPage() {
  await requireFeature('messages');
  const [texts, switches] = await Promise.all([preload('GET /message-texts'), preload('GET /automatic-mail')]);
  return <MessageSettings texts={texts} switches={switches} />;
}
