import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeArchive } from './archive';
import { scratchFolder } from './testing/archives';

test('a failure before the file has opened keeps its own cause', async () => {
  const folder = await scratchFolder();
  const failing = () => Promise.reject(new Error('The database has gone'));
  await expect(writeArchive(join(folder, 'portal.tar'), failing)).rejects.toThrow('The database has gone');
  expect(await readdir(folder)).toEqual([]);
});
