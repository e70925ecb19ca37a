import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(join(import.meta.dirname, '../..', path), 'utf8');

test('every ASVS requirement in the manual names a test that exists', () => {
  const rows = read('docs/security.md').match(/^\| \d+\.\d+\.\d+.*/gm);
  for (const row of rows) {
    const [, , , file, title] = row.split('|').map((cell) => cell.trim());
    const titles = read(file.replaceAll('`', '')).match(/^( *test|\]\)| +'%s).*/gm);
    expect(titles, row).toContainEqual(expect.stringContaining(title));
  }
});
