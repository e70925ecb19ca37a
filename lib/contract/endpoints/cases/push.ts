import { z } from 'zod';
import { data, done } from '../../answers';
import { changesOwn, type EndpointTable, staff } from '../../endpoint';

const base64url = (bytes: number) =>
  z
    .string()
    .regex(new RegExp(`^[\\w-]{${Math.ceil((bytes * 4) / 3)}}={0,2}$`), `This must be ${bytes} bytes in base64url`);

export const pushEndpoints = {
  'GET /push': {
    summary: "The key to subscribe with, and whether this login's device is subscribed",
    access: staff,
    feature: 'push',
    answer: data(z.object({ public_key: z.string(), subscribed: z.boolean() })),
  },
  'PUT /push': {
    ...changesOwn,
    summary: "Push notifications to this login's device. The body is the browser's subscription",
    access: staff,
    feature: 'push',
    body: z.object({
      endpoint: z.url('This must be an address').max(2000),
      keys: z.object({ p256dh: base64url(65), auth: base64url(16) }),
    }),
    answer: done,
  },
  'DELETE /push': {
    ...changesOwn,
    summary: "Stop pushing to this login's device",
    access: staff,
    feature: 'push',
    answer: done,
  },
} as const satisfies EndpointTable;
