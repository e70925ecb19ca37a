import { z } from 'zod';
import { data } from '../../answers';
import type { EndpointTable } from '../../endpoint';

const protection = z.object({
  /** Names the ENCRYPTION_KEY, if any, over the documents' keys, the authenticator secrets and the signing keys. */
  key_id: z.string().nullable(),
  /** From before documents were encrypted, and not yet converted. */
  plain_documents: z.int(),
  /** The plain forms of what has been encrypted may still have to be removed. */
  is_scrub_due: z.boolean(),
  /** Then any old versions that the bucket keeps are plain. */
  bucket_had_plain_documents: z.boolean(),
  /** What a new backup is encrypted with. */
  backups: z.enum(['public_key', 'server_key', 'none']),
});

export type Protection = z.infer<typeof protection>;

export const encryptionEndpoints = {
  'GET /protection': {
    summary: 'What of the stored data is encrypted',
    access: ['master'],
    feature: 'encryption',
    answer: data(protection),
  },
} as const satisfies EndpointTable;
