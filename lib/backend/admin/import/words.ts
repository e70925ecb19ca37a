import { foldForSearch } from '@/lib/domain/text';

/** How headings and choices are compared: `No. K/P` and `no kp` are one. */
export const bare = (text: string) => foldForSearch(text).replace(/[^\p{L}\p{N}]/gu, '');

/** Finds what a text stands for. Each key stands for itself, and for the words in its comma-separated lists. */
export function vocabulary<Key extends string>(...lists: Partial<Record<Key, string>>[]) {
  const meanings = new Map<string, Key>();
  for (const [key, words = ''] of lists.flatMap((list) => Object.entries<string | undefined>(list))) {
    for (const word of [key, ...words.split(',')].map(bare))
      if (word && !meanings.has(word)) meanings.set(word, key as Key);
  }
  return (text: string) => meanings.get(bare(text));
}
