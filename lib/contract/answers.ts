import { z } from 'zod';

export const data = <Shape extends z.ZodType>(shape: Shape) => z.object({ data: shape });

export const done = data(z.null());

export const page = <Row extends z.ZodType>(row: Row) =>
  z.object({
    data: z.array(row),
    next_page_url: z.string().nullable(),
    links: z.object({ next: z.string().nullable() }),
  });

export interface Page<Row> {
  data: Row[];
  /** Relative to the portal, with every filter: `/api/loans?page=2&cursor=…`. Null at the end. */
  next_page_url: string | null;
  links: { next: string | null };
}

export const money = z.string().regex(/^-?\d+\.\d{2}$/);

export const instant = z.iso.datetime();

export const named = z.object({ id: z.int(), name: z.string() });

export const day = z.iso.date();

/** A year's rate in percent: `4.88`. */
export const rate = z.string().regex(/^\d+\.\d{2}$/);
