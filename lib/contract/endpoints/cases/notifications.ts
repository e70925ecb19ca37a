import { z } from 'zod';
import { done, instant, page } from '../../answers';
import { changesOwn, type EndpointTable, guarded, staff } from '../../endpoint';
import { paging, token } from '../../inputs';

const notification = z.object({
  id: z.string(),
  read_at: instant.nullable(),
  created_at: instant.nullable(),
  /** It calls for action, and no later news takes its place. */
  is_warning: z.literal(true).optional(),
  /** How many unread notifications of its case it has taken the place of. */
  earlier: z.int().optional(),
  data: z.object({
    message: z.string(),
    client_name: z.string().nullable(),
    status: z.string().nullable(),
    loan_id: z.int().nullable(),
  }),
});

export type Notification = z.infer<typeof notification>;

export const notificationEndpoints = {
  'GET /notifications': {
    summary: "One's notifications, newest first",
    access: staff,
    query: z.object(paging),
    /** The first page also has the unread `warnings`, however far back they lie. */
    answer: page(notification).extend({ warnings: z.array(notification).optional() }),
  },
  'GET /notifications/unread/count': {
    summary: 'How many are unread',
    access: staff,
    answer: z.object({ unread_count: z.int() }),
  },
  'POST /notifications/read/all': {
    ...guarded,
    summary: 'Mark all as read, or with `up_to` all but those that came after that one',
    access: staff,
    query: z.object({ up_to: token.optional() }),
    answer: done,
  },
  'POST /notifications/{id}/read': {
    ...changesOwn,
    summary: 'Mark one as read',
    access: staff,
    params: z.object({ id: token }),
    answer: done,
  },
} as const satisfies EndpointTable;
