import { z } from 'zod';
import type { S3Options } from '@/lib/backend/platform/files/s3-store';
import { onOrOff } from './values';

/** Where the data lives, when not in DATA_DIR. */
export const storageSettings = {
  DATABASE_URL: z
    .string()
    .refine(
      // The host may be left out, for a Unix socket.
      (url) => /^postgres(ql)?:\/\/[^#]*$/.test(url) && URL.canParse(url.replace('@/', '@socket/')),
      'must look like postgres://user:password@db.example.com:5432/portal, with any / ? # in the password percent-encoded',
    )
    .optional(),
  S3_ENDPOINT: z
    .string()
    .refine(
      (url) => /^https?:\/\/[^/?#@\s]+(\/[^?#\s]*)?$/i.test(url) && URL.canParse(url),
      'must be the address of the service, like https://s3.ap-southeast-5.amazonaws.com',
    )
    .optional(),
  S3_BUCKET: z
    .string()
    .regex(/^\w[\w.-]+\w$/, 'must be the name of a bucket, like amanah-documents')
    .optional(),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  S3_REGION: z
    .string()
    .regex(/^[\w-]+$/, 'must be a region, like ap-southeast-5')
    .default('us-east-1'),
  S3_PREFIX: z
    .string()
    .regex(/^\/?[\w-]+(\/[\w-]+)*\/?$/, 'must be a folder in the bucket, like portal/documents')
    .default(''),
  S3_PATH_STYLE: onOrOff.default(true),
};

type Given = z.output<z.ZodObject<typeof storageSettings>>;

const S3_ESSENTIALS = ['S3_ENDPOINT', 'S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'] as const;

/** Half a bucket's settings must not pass for none, or documents would quietly land on the disk. */
export function requireWholeBucket(env: Given, context: z.RefinementCtx): void {
  const given = S3_ESSENTIALS.find((name) => env[name]);
  for (const name of S3_ESSENTIALS) {
    if (given && !env[name])
      context.addIssue({ code: 'custom', path: [name], message: `must be set too when ${given} is` });
  }
}

export function bucketOf(env: Given): S3Options | undefined {
  const { S3_ENDPOINT, S3_BUCKET, S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey } = env;
  if (!S3_ENDPOINT || !S3_BUCKET || !accessKeyId || !secretAccessKey) return undefined;
  const { protocol, host, pathname } = new URL(S3_ENDPOINT);
  const bucket = env.S3_PATH_STYLE ? `${host}/${pathname}/${S3_BUCKET}` : `${S3_BUCKET}.${host}/${pathname}`;
  const url = `${protocol}//${`${bucket}/${env.S3_PREFIX}/`.replace(/\/+/g, '/')}`;
  return { url, region: env.S3_REGION, accessKeyId, secretAccessKey };
}
