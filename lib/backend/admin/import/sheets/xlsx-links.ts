import { posix } from 'node:path';
import type { ReadPart } from './xlsx-parts';

/** Where the parts lie that `source` refers to. Only these links say so: `xl/` is merely Excel's habit. */
export async function readLinks(read: ReadPart, source: string) {
  const { dir, base } = posix.parse(source);
  const links: { id?: string; type: string; path: string }[] = [];
  await read(posix.join(dir, '_rels', `${base}.rels`), {
    open(_tag, { Id: id, Type: type = '', Target: target }) {
      if (target) links.push({ id, type, path: posix.resolve('/', dir, target).slice(1) });
    },
  });
  return {
    withId: (wanted?: string) => links.find(({ id }) => id === wanted)?.path ?? '',
    ofType: (name: string) => links.find(({ type }) => type.endsWith(`/${name}`))?.path ?? '',
  };
}
