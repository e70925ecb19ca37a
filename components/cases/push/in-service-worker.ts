import { paths } from '@/lib/domain/routes';

// The service worker's own types cannot stand beside the page's in one project, so these are the few that it needs.
interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { openWindow(url: string): Promise<unknown> };
  addEventListener(
    type: 'push',
    listener: (event: WorkerEvent & { data: { json(): { unread: number } } }) => void,
  ): void;
  addEventListener(
    type: 'notificationclick',
    listener: (event: WorkerEvent & { notification: Notification }) => void,
  ): void;
};

self.addEventListener('push', (event) => {
  const { unread } = event.data.json();
  const title = unread === 1 ? 'You have an unread notification' : `You have ${unread} unread notifications`;
  // The tag makes it replace the last one, and `renotify` still lets the phone ring.
  const options = { tag: 'unread', renotify: true, icon: '/icons/icon-192.png' };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  // A new window, since an open one may hold an unsaved edit.
  event.waitUntil(self.clients.openWindow(paths.notifications));
});
