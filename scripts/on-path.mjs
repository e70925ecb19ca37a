import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** @param {string} name */
export function onPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}
