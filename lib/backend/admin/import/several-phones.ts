import type { Reading } from './cells';

const BETWEEN = /\s*(?:[/,;&|]|\b(?:or|and|atau|dan)\b)\s*|\s+/gi;

/** A cell longer than this holds prose, and trying each way to divide it would take long. */
const LONGEST = 80;

/** The first of several numbers, if the text holds nothing else. A space may also stand inside a number. */
export function firstOfSeveralPhones<Value>(text: string, read: (one: string) => Reading<Value>): Value | undefined {
  if (text.length > LONGEST) return undefined;
  for (const { index, 0: separator } of text.matchAll(BETWEEN)) {
    const first = read(text.slice(0, index));
    if (first.why !== undefined || !first.value) continue;
    const rest = text.slice(index + separator.length);
    if (read(rest).why === undefined || firstOfSeveralPhones(rest, read)) return first.value;
  }
  return undefined;
}
