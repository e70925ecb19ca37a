import { z } from 'zod';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Null for what is left out, null or empty. */
export const maybe = <Shape extends z.ZodType>(shape: Shape) =>
  z.preprocess((value) => (value === '' ? null : (value ?? null)), shape.nullable()).default(null as never);

/** For what is only shown: a value that does not fit counts as missing. */
export const ifReadable = <Shape extends z.ZodType>(shape: Shape) => maybe(shape).catch(null as never);

export const text = z.union([z.string(), z.number()], 'must be text').transform(String);

export const integer = z.preprocess(
  (value) => (typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value),
  z.int('must be a whole number'),
);

export const flag = maybe(z.literal([true, false, 1, 0, '1', '0'], 'must be true, false, 1 or 0')).transform(
  (value) => Number(value) === 1,
);

export const AMOUNT = 'must be an amount';

export const money = maybe(
  z.union([z.number(), z.string().regex(/^-?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?$/, AMOUNT)], AMOUNT),
).transform((amount) => Number(String(amount ?? 0).replaceAll(',', '')).toFixed(2));

/** PHP writes a filtered array as an object with the keys that are left. */
export function asArray(value: unknown): unknown {
  return isRecord(value) && Object.keys(value).every((key) => /^\d+$/.test(key)) ? Object.values(value) : value;
}

export const list = <Item extends z.ZodType>(item: Item) => z.preprocess(asArray, z.array(item, 'must be a list'));

export const listOrNone = <Item extends z.ZodType>(item: Item) => maybe(list(item)).transform((items) => items ?? []);

/** A related record, or only its name. */
export const related = ifReadable(
  z.preprocess(
    (value) => (typeof value === 'string' ? { name: value } : value),
    z.object({ id: ifReadable(integer), name: ifReadable(text) }),
  ),
);
