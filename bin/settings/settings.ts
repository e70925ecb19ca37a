import { resolve } from 'node:path';
import { z } from 'zod';
import { CommandError } from '../command-error';
import { encryptionSettings } from './encryption';
import type { Environment } from './env-file';
import { existingBackendSettings } from './existing-backend';
import { bucketOf, requireWholeBucket, storageSettings } from './storage';
import { onOrOff, origins, wholeNumber } from './values';

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const timeZone = z.string().refine(isTimeZone, 'must name a time zone, like Asia/Kuala_Lumpur');

const appUrl = z
  .string()
  .regex(/^https?:\/\/[^/?#@\s]+\/?$/i, {
    error: 'must be an address without a path, like https://loans.example.com',
    abort: true,
  })
  .refine(URL.canParse, 'must be a valid address, like https://loans.example.com')
  .transform((url) => new URL(url).origin);

/** Each message continues a sentence that starts with the setting's name. */
const schema = z
  .object({
    PORT: wholeNumber(1, 65_535, 'must be a number from 1 to 65535').default(3000),
    HOST: z
      .string()
      .regex(/^[\w.:-]+$/, 'must be an address to listen on, like 127.0.0.1 or 0.0.0.0')
      .default('127.0.0.1'),
    APP_URL: appUrl.optional(),
    DATA_DIR: z.string().default('./data'),
    BACKUP_DIR: z.string().optional(),
    SESSION_SECRET: z
      .string()
      .min(32, 'must have at least 32 characters. Make one with: openssl rand -hex 32')
      .optional(),
    TIME_ZONE: timeZone.default('Asia/Kuala_Lumpur'),
    TRUST_PROXY: wholeNumber(0, 10, 'must be the number of proxies in front of the portal, like 0 or 1').default(0),
    SMTP_URL: z
      .url({ protocol: /^smtps?$/, error: 'must look like smtps://user:password@mail.example.com:465' })
      .optional(),
    MAIL_FROM: z
      .string()
      .regex(/^[^\n]*\S@\S[^\n]*$/, 'must be a sender, like "Amanah Advisory <portal@example.com>"')
      .optional(),
    ...storageSettings,
    ...encryptionSettings,
    ...existingBackendSettings,
    LOAN_API_TIME_ZONE: timeZone.optional(),
    PUSH_ORIGINS: origins,
    BACKEND_API: onOrOff.default(false),
    RATE_LIMITS: onOrOff.default(true),
    LOG_LEVEL: z
      .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
      .default('info'),
    DEMO_PASSWORD: z.string().min(8, 'must have at least 8 characters').optional(),
  })
  .refine((env) => !env.SMTP_URL || env.MAIL_FROM, { path: ['MAIL_FROM'], error: 'must be set too when SMTP_URL is' })
  .refine((env) => !(env.BACKEND_API && env.LOAN_API_URL), {
    path: ['BACKEND_API'],
    error: 'serves the built-in backend, so it must be off when LOAN_API_URL is set',
  })
  .refine((env) => !(env.BACKUP_DIR && env.LOAN_API_URL), {
    path: ['BACKUP_DIR'],
    error: 'backs up the built-in backend, so it must not be set when LOAN_API_URL is',
  })
  .refine((env) => !(env.ENCRYPTION_KEY && env.LOAN_API_URL), {
    path: ['ENCRYPTION_KEY'],
    error: "protects the built-in backend's data, so it must not be set when LOAN_API_URL is",
  })
  .refine((env) => !env.DATABASE_URL || env.SESSION_SECRET, {
    path: ['SESSION_SECRET'],
    error: 'must be set when DATABASE_URL is, and be the same on every instance. Make one with: openssl rand -hex 32',
  })
  .superRefine(requireWholeBucket)
  .transform((env) => ({
    port: env.PORT,
    host: env.HOST,
    appUrl: env.APP_URL ?? `http://localhost:${env.PORT}`,
    dataDir: resolve(env.DATA_DIR),
    backupDir: env.BACKUP_DIR && resolve(env.BACKUP_DIR),
    databaseUrl: env.DATABASE_URL,
    s3: bucketOf(env),
    encryptionKey: env.ENCRYPTION_KEY,
    oldEncryptionKey: env.OLD_ENCRYPTION_KEY,
    backupRecipients: env.BACKUP_RECIPIENT,
    sessionSecret: env.SESSION_SECRET,
    timeZone: env.TIME_ZONE,
    trustedProxies: env.TRUST_PROXY,
    mail: { smtpUrl: env.SMTP_URL, from: env.MAIL_FROM },
    existingBackend: env.LOAN_API_URL
      ? {
          url: env.LOAN_API_URL,
          fileOrigins: env.LOAN_API_FILE_ORIGINS,
          publicUploadPath: env.LOAN_API_PUBLIC_UPLOAD_PATH,
          roleIds: env.LOAN_API_ROLE_IDS,
          timeZone: env.LOAN_API_TIME_ZONE ?? env.TIME_ZONE,
          business: { name: env.BUSINESS_NAME, phone: env.BUSINESS_PHONE, email: env.BUSINESS_EMAIL },
        }
      : undefined,
    pushOrigins: env.PUSH_ORIGINS,
    backendApi: env.BACKEND_API,
    rateLimits: env.RATE_LIMITS,
    logLevel: env.LOG_LEVEL,
    demoPassword: env.DEMO_PASSWORD,
  }));

export type Settings = z.output<typeof schema>;

/** A blank value counts as not set. A bad one is named but never printed, since it may be a secret. */
export function readSettings(environment: Environment, defaults: Environment = {}): Settings {
  const given = Object.entries(environment).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const result = schema.safeParse({ ...defaults, ...Object.fromEntries(given) });
  if (result.success) return result.data;
  throw new CommandError(result.error.issues.map(({ path, message }) => `${path.join('.')} ${message}`).join('\n'));
}
