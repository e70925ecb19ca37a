import type { z } from 'zod';
import type { Method } from './endpoint';
import type { EndpointKey, endpoints } from './table';

type Table = typeof endpoints;
type Part = 'params' | 'query' | 'body';

/** A part of a request as the caller writes it. */
export type Sent<Key extends EndpointKey, Name extends Part> =
  Table[Key] extends Record<Name, infer Schema> ? z.input<Schema> : undefined;

/** The same part once it has been checked. */
export type Checked<Key extends EndpointKey, Name extends Part> =
  Table[Key] extends Record<Name, infer Schema> ? z.output<Schema> : undefined;

export type Answer<Key extends EndpointKey> = Table[Key]['answer'] extends z.ZodType
  ? z.output<Table[Key]['answer']>
  : Response;

type Needed<Key extends EndpointKey, Name extends Part> =
  Sent<Key, Name> extends undefined ? { [_ in Name]?: undefined } : { [_ in Name]: Sent<Key, Name> };

export type Call<Key extends EndpointKey> = Needed<Key, 'params'> &
  Needed<Key, 'body'> & { query?: Sent<Key, 'query'> };

/** Lets a call that needs nothing leave its argument out. */
export type CallArguments<Key extends EndpointKey, Options = unknown> =
  object extends Call<Key> ? [call?: Call<Key> & Options] : [call: Call<Key> & Options];

export function splitKey(key: EndpointKey): { method: Method; path: string } {
  const [method, path] = key.split(' ') as [Method, string];
  return { method, path };
}

/** The path and query of a call, without `/api`. Empty parameters are left out, and the rest sorted. */
export function callPath(key: EndpointKey, { params, query }: { params?: unknown; query?: unknown } = {}): string {
  const values = (params ?? {}) as Record<string, unknown>;
  const path = splitKey(key).path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(String(values[name])));
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query ?? {})) {
    if (value !== undefined && value !== null && value !== '') search.set(name, String(value));
  }
  search.sort();
  const queryString = search.toString();
  return queryString ? `${path}?${queryString}` : path;
}

/** An answer that a page was rendered with, and the address at which the browser would ask for it. */
export interface Preloaded<Data> {
  url: string;
  answer: Data;
}
