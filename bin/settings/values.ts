import { z } from 'zod';

export function wholeNumber(min: number, max: number, mend: string) {
  return z.string().regex(/^\d+$/, mend).transform(Number).pipe(z.number().min(min, mend).max(max, mend));
}

const ORIGIN = /^https?:\/\/[^/?#@\s*]+\/?$/i;

export const commaSeparated = z.string().transform((text) => text.split(/[\s,]+/).filter(Boolean));

export const origins = commaSeparated
  .refine(
    (listed) => listed.every((origin) => ORIGIN.test(origin) && URL.canParse(origin)),
    'must be addresses without a path, like https://one.example.com,https://two.example.com',
  )
  .transform((listed) => listed.map((origin) => new URL(origin).origin))
  .default([]);

export const onOrOff = z.stringbool({ truthy: ['on'], falsy: ['off'], error: 'must be on or off' });
