import { z } from 'zod';
import { parseJson } from '../read-bytes';
import { ask, tell } from './client';
import { done, type Operation } from './context';
import { askPage } from './paging';
import { field } from './shapes/envelopes';
import { readInstant } from './shapes/times';
import { ifReadable, integer, maybe, text } from './shapes/values';

const notification = z.object({
  id: text,
  read_at: maybe(text),
  created_at: ifReadable(text),
  data: z.preprocess(
    // Read past the model, the column is still JSON text.
    (value) => (typeof value === 'string' ? parseJson(value) : value),
    z.object({ message: maybe(text), client_name: maybe(text), status: maybe(text), loan_id: maybe(integer) }),
  ),
});

export const listNotifications: Operation<'GET /notifications'> = (context, { query }) =>
  askPage(context, 'GET /notifications', query, notification, ({ id, read_at, created_at, data }) => ({
    id,
    // A time that cannot be read still means that the notification was.
    read_at: read_at && (readInstant(read_at, context.options.timeZone) ?? new Date().toISOString()),
    created_at: readInstant(created_at, context.options.timeZone),
    data: { ...data, message: data.message ?? '' },
  }));

export const countUnread: Operation<'GET /notifications/unread/count'> = (context) =>
  ask(context, 'GET /notifications/unread/count', field('unread_count', integer));

export const markRead: Operation<'POST /notifications/{id}/read' | 'POST /notifications/read/all'> = async (
  context,
  { params },
) => {
  await tell(context, context.key, { params });
  return done;
};
