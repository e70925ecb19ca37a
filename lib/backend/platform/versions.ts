import type { Generated } from 'kysely';
import { ApiError } from '@/lib/contract/errors';

/** A record that several people may edit from copies of different ages. */
export interface Versioned {
  version: number;
  /** JSON: for each part, the version at which it last changed. Null where only `version` is known. */
  changed: string | null;
}

/** The columns of such a table. */
export interface VersionColumns {
  version: Generated<number>;
  changed: string | null;
}

/** Stands for every part that is not named. */
const REST = '*';

const historyOf = ({ version, changed }: Versioned): Record<string, number> =>
  changed ? JSON.parse(changed) : { [REST]: version };

/** The columns of a record once these parts of it have changed. */
export function raised(record: Versioned, parts: Iterable<string>): Versioned {
  const version = record.version + 1;
  const history = historyOf(record);
  for (const part of parts) history[part] = version;
  return { version, changed: JSON.stringify(history) };
}

/** Whether the copy at `seen` showed this part otherwise than it is. A caller without a version saw everything. */
export function isNewer(record: Versioned, seen: number | undefined, part: string): boolean {
  if (seen === undefined || seen === record.version) return false;
  const history = historyOf(record);
  return seen > record.version || seen < (history[part] ?? history[REST] ?? 0);
}

/** For each part that a write would change or counts on, a sentence on how it stands now. */
export type News = Record<string, string>;

/** Throws a 409 with a line for each of these parts that the caller has not seen. */
export function requireSeen(record: Versioned, seen: number | undefined, news: News): void {
  const lines = Object.entries(news).flatMap(([part, line]) => (isNewer(record, seen, part) ? line : []));
  if (lines.length > 0) throw new ApiError('conflict', [...new Set(lines)].join('\n'));
}

/** The names under which `sent` says something else than `stored`. */
export function differing<Name extends string>(
  stored: Record<NoInfer<Name>, unknown>,
  sent: Partial<Record<Name, unknown>>,
): Name[] {
  return (Object.keys(sent) as Name[]).filter((name) => sent[name] !== undefined && sent[name] !== stored[name]);
}

/** `requireSeen` for the parts that an edit changes. Gives the record's next version, if there are any. */
export function nextVersion<Name extends string>(
  record: Versioned,
  seen: number | undefined,
  parts: Name[],
  news: Record<NoInfer<Name>, string>,
): Versioned {
  requireSeen(record, seen, Object.fromEntries(parts.map((part) => [part, news[part]])));
  return parts.length > 0 ? raised(record, parts) : { version: record.version, changed: record.changed };
}
