import { z } from 'zod';
import { commaSeparated } from './values';

const key = z
  .string()
  .min(32, 'must have at least 32 characters. Make one with: loan-portal key new')
  // Docker's --env-file keeps the quotes that .env drops, so one line would give two keys.
  .refine((text) => !/^["']/.test(text), 'must be given without quotes around it')
  .optional();

const AGE_RECIPIENT = /^age1[02-9ac-hj-np-z]{58}$/;

export const encryptionSettings = {
  ENCRYPTION_KEY: key,
  OLD_ENCRYPTION_KEY: key,
  BACKUP_RECIPIENT: commaSeparated
    .refine((keys) => !keys.some((text) => /^AGE-SECRET-KEY-/i.test(text)), {
      error: 'holds a secret key, which must stay off the server. Give its public key, from: age-keygen -y FILE',
      abort: true,
    })
    .refine(
      (keys) => keys.every((text) => AGE_RECIPIENT.test(text)),
      'must be one or more public keys from age-keygen, each of 62 characters that begin with age1',
    )
    .default([]),
};
