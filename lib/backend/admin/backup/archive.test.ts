import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readArchive, writeArchive } from './archive';
import { scratchFolder } from './testing/archives';

async function addMany(add, count) {
  for (let index = 0; index < count; index++)
    await add({ name: `documents/${index}`, content: Buffer.from(`${index}`) });
}

async function countEntries(file) {
  let count = 0;
  for await (const _entry of readArchive(file)) count++;
  return count;
}

test('a whole stretch cannot go missing, even with its own checksums', async () => {
  const file = join(await scratchFolder(), 'long.tar');
  await writeArchive(file, (add) => addMany(add, 2500));
  expect(await countEntries(file)).toBe(2500);

  const whole = await readFile(file);
  const headerOf = (index) => whole.indexOf(`documents/${index}\0`);
  await writeFile(file, Buffer.concat([whole.subarray(0, headerOf(1000)), whole.subarray(headerOf(1999))]));
  await expect(countEntries(file)).rejects.toThrow('checksums/1.sha256 does not match its checksum');
});

test('a file that cannot be written fails with that cause', async () => {
  const file = join(await scratchFolder(), 'portal.tar');
  await writeFile(file, '');
  await expect(writeArchive(join(file, 'inside.tar'), (add) => addMany(add, 500))).rejects.toThrow('EEXIST');
});

test('a failure before the file has opened keeps its own cause', async () => {
  const folder = await scratchFolder();
  const failing = () => Promise.reject(new Error('The database has gone'));
  await expect(writeArchive(join(folder, 'portal.tar'), failing)).rejects.toThrow('The database has gone');
  expect(await readdir(folder)).toEqual([]);
});
