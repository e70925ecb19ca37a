import { z } from 'zod';

export function wholeNumber(min: number, max: number, mend: string) {
  return z.string().regex(/^\d+$/, mend).transform(Number).pipe(z.number().min(min, mend).max(max, mend));
}

export const onOrOff = z.stringbool({ truthy: ['on'], falsy: ['off'], error: 'must be on or off' });
