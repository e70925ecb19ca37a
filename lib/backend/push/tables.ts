export interface PushTables {
  /** One row: the pair with which this service signs its pushes. */
  push_keys: { name: 'vapid'; public_key: string; private_key: string };
  /** A device's, for as long as its login lasts. `told_id` is the last notification that it need not hear of. */
  push_subscriptions: { login_id: number; endpoint: string; p256dh: string; auth: string; told_id: number };
}
