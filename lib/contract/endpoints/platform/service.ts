import { z } from 'zod';
import { data } from '../../answers';
import type { EndpointTable } from '../../endpoint';

const capabilities = z.object({
  /** Strings, because a newer backend may list features that this portal does not know. */
  features: z.array(z.string()),
  /** False when no mail server is set, so a reset link would not arrive. */
  sends_mail: z.boolean(),
});

export type Capabilities = z.infer<typeof capabilities>;

export const serviceEndpoints = {
  'GET /health': {
    summary: 'Whether the service can do its work',
    access: 'public',
    answer: data(z.object({ status: z.literal('ok') })),
  },
  'GET /capabilities': { summary: "The backend's optional features", access: 'public', answer: data(capabilities) },
  'GET /writes': {
    summary: "The answer to the caller's own write with this Idempotency-Key, or null if none has been saved",
    access: 'public',
    query: z.object({ key: z.string('Please name the key') }),
    answer: data(z.record(z.string(), z.unknown()).nullable()),
  },
} as const satisfies EndpointTable;
