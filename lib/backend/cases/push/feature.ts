import type { Feature } from '../../platform/context';
import { pushAtCommit, pushTask } from './send';
import { getPush, subscribe, unsubscribe } from './subscriptions';

declare module '../../platform/database/database' {
  interface Tables {
    /** One row: the pair with which this service signs its pushes. */
    push_keys: { name: 'vapid'; public_key: string; private_key: string };
    /** A device's, for as long as its login lasts. */
    push_subscriptions: { login_id: number; endpoint: string; p256dh: string; auth: string };
  }
}

declare module '../../platform/context' {
  interface Settings {
    /** Push services beyond the browsers' own. */
    pushOrigins: string[];
  }
}

export const push = {
  operations: {
    'GET /push': getPush,
    'PUT /push': subscribe,
    'DELETE /push': unsubscribe,
  },
  tasks: [pushTask],
  afterNotifying: pushAtCommit,
  secrets: { push_keys: { column: 'private_key', rowId: 'name' } },
  impersonal: ['push_keys', 'push_subscriptions'],
} satisfies Feature;
