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
} as const satisfies EndpointTable;
