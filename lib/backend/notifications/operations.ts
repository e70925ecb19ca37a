import { countUnread, listNotifications } from './list';
import { markAllRead, markRead } from './mark-read';

export const notificationOperations = {
  'GET /notifications': listNotifications,
  'GET /notifications/unread/count': countUnread,
  'POST /notifications/read/all': markAllRead,
  'POST /notifications/{id}/read': markRead,
};
