import { z } from 'zod';
import { ifReadable, integer, isRecord, list } from './values';

/** From the outside in. A record with an id is no envelope, even with a `data` of its own. */
function layersOf(body: unknown): unknown[] {
  return isRecord(body) && 'data' in body && !('id' in body) ? [body, ...layersOf(body.data)] : [body];
}

/** Bare, or inside `data`. */
export const enveloped = <Shape extends z.ZodType>(shape: Shape) =>
  z.preprocess((body) => layersOf(body).at(-1), shape);

/** One field, at the top or inside `data`. */
export function field<Name extends string, Shape extends z.ZodType>(name: Name, shape: Shape) {
  return z.preprocess(
    (body) => layersOf(body).find((layer) => isRecord(layer) && name in layer) ?? {},
    z.object({ [name]: shape } as Record<Name, Shape>),
  );
}

function pointsOnward(layer: unknown): boolean {
  return isRecord(layer) && Boolean(layer.next_page_url || (isRecord(layer.links) && layer.links.next));
}

function totalIn(layer: unknown): unknown {
  return isRecord(layer) ? (layer.total ?? totalIn(layer.meta)) : undefined;
}

/** Any of Laravel's lists. Their links name the backend and drop the filters, so they only say yes or no. */
export function paged<Row extends z.ZodType>(row: Row) {
  return z.preprocess(
    (body) => ({
      data: layersOf(body).at(-1),
      hasMore: layersOf(body).some(pointsOnward),
      total: layersOf(body)
        .map(totalIn)
        .find((total) => total !== undefined),
    }),
    z.object({ data: list(row), hasMore: z.boolean(), total: ifReadable(integer) }),
  );
}
