import type { ReadPart } from './xlsx-parts';

export const unescaped = (text: string) =>
  text.replace(/_x([\dA-F]{4})_/g, (_, hex) => String.fromCharCode(Number(`0x${hex}`)));

/** Joins the runs of a string, which look the same in the shared list and inside a cell. */
export function runJoiner() {
  let runs: string[] = [];
  return {
    close(tag: string, text: string) {
      if (tag === 't') runs.push(text);
      // A guide to pronunciation is not part of the text.
      if (tag === 'rPh') runs.pop();
    },
    take() {
      const text = unescaped(runs.join(''));
      runs = [];
      return text;
    },
  };
}

export async function readStrings(read: ReadPart, path: string): Promise<string[]> {
  const strings: string[] = [];
  const runs = runJoiner();
  await read(path, { close: (tag, text) => (tag === 'si' ? strings.push(runs.take()) : runs.close(tag, text)) });
  return strings;
}
