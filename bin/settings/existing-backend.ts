import { z } from 'zod';
import { parseEmail } from '@/lib/domain/email';
import { parseOfficePhone } from '@/lib/domain/phone';
import { type Role, roles } from '@/lib/domain/roles';
import { commaSeparated, origins } from './values';

const ROLE_ID = new RegExp(`^(${roles.join('|')})=[1-9]\\d{0,8}$`);

/** The settings that count only in front of an existing backend. */
export const existingBackendSettings = {
  LOAN_API_URL: z
    .string()
    .refine(
      (url) => /^https?:\/\/[^/?#@\s]+(\/[^?#\s]*)?$/i.test(url) && URL.canParse(url),
      'must be the address of the API, without a login or a query, like https://api.example.com/api',
    )
    .transform((url) => new URL(url).href.replace(/\/+$/, ''))
    .optional(),
  LOAN_API_FILE_ORIGINS: origins,
  LOAN_API_PUBLIC_UPLOAD_PATH: z
    .string()
    .regex(/^(\/[\w-]+)+$/, 'must be a path under LOAN_API_URL, like /public/upload-document')
    .default('/loans/upload-document'),
  LOAN_API_ROLE_IDS: commaSeparated
    .refine((pairs) => pairs.every((pair) => ROLE_ID.test(pair)), 'must look like master=1,manager=2,agent=4')
    .transform(
      (pairs): Partial<Record<Role, number>> =>
        Object.fromEntries(pairs.map((pair) => pair.split('=')).map(([role, id]) => [role, Number(id)])),
    )
    .default({}),
  BUSINESS_NAME: z.string().max(200, 'must have at most 200 characters').optional(),
  BUSINESS_PHONE: z
    .string()
    .refine((phone) => parseOfficePhone(phone).ok, 'must be a phone number, like 03-2161 0000')
    .optional(),
  BUSINESS_EMAIL: z
    .string()
    .refine((email) => parseEmail(email).ok, 'must be an email address')
    .optional(),
};
