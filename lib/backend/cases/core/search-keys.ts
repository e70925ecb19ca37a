// The search index knows runs of three characters. That misses a shorter term, and every run of three digits is in so
// many cases that looking up a long number would be slow. A case therefore also holds its name and numbers spelled so
// that three characters stand for a short term, or for six digits. Stored data depends on these spellings.

const DIGITS_PER_CHARACTER = 4;
const FIRST_PRIVATE_CHARACTER = 0xf0000;

/** `美玲` as `\n美\n玲\n`. No term holds a line break. */
export const spreadOut = (text: string) => `\n${[...text].join('\n')}\n`;

/** One private character for each run of four digits. */
export function packed(digits: string): string {
  const runs = Array.from({ length: Math.max(digits.length - DIGITS_PER_CHARACTER + 1, 0) }, (_, start) =>
    Number(digits.slice(start, start + DIGITS_PER_CHARACTER)),
  );
  return String.fromCodePoint(...runs.map((run) => FIRST_PRIVATE_CHARACTER + run));
}

/** What to look up for a term. Undefined for one so common that reading the cases in order fills a page sooner. */
export function keyFor(term: string): string | undefined {
  if (/^([a-z]|\d\d?)$/.test(term)) return undefined;
  if (/^\d{6,}$/.test(term)) return packed(term);
  const characters = [...term];
  if (characters.length === 2) return characters.join('\n');
  return characters.length === 1 ? spreadOut(term) : term;
}
