import { NotificationList } from '@/components/cases/notifications/notification-list';
import { preload } from '@/lib/gateway/load';

export const metadata = { title: 'Notifications' };

export default async function NotificationsPage() {
  return <NotificationList preloaded={await preload('GET /notifications', { query: { page: 1 } })} />;
}
