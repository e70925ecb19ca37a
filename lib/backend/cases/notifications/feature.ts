import type { Feature } from '../../platform/context';
import { countUnread, listNotifications } from './list';
import { markAllRead, markRead } from './mark-read';

export const notifications = {
  operations: {
    'GET /notifications': listNotifications,
    'GET /notifications/unread/count': countUnread,
    'POST /notifications/read/all': markAllRead,
    'POST /notifications/{id}/read': markRead,
  },
} satisfies Feature;
