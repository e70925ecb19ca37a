import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { statuses, statusKeys } from '@/lib/domain/statuses';
import { filesUnder } from './fingerprint.mjs';
import { root } from './run.mjs';

const PAGES = ['README.md', ...filesUnder('docs').filter((file) => file.endsWith('.md'))];

const read = (file: string) => readFileSync(join(root, file), 'utf8');
const proseOf = (page: string) => read(page).replace(/^```.*?^```/gms, '');

/** As GitHub makes them. */
function anchorsOf(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

const links = PAGES.flatMap((page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    page,
    file: path ? join(dirname(page), path) : page,
    anchor,
  })),
);

test('every link in the manual leads to a file, and to a heading in it', () => {
  const broken = links.filter(
    ({ file, anchor }) => !existsSync(join(root, file)) || (anchor !== undefined && !anchorsOf(file).includes(anchor)),
  );

  expect(broken).toEqual([]);
});

test('every page is linked from the README or from the list of reference pages', () => {
  const listed = links.filter(({ page }) => page.endsWith('README.md')).map(({ file }) => file);

  expect(PAGES.filter((page) => !listed.includes(page))).toEqual([]);
});

test('every page that a message or a comment names exists', () => {
  const sources = ['app', 'areas.grit', 'bench', 'bin', 'components', 'deploy', 'e2e', 'lib', 'scripts'];
  const named = sources
    .flatMap(filesUnder)
    .filter((file) => !file.endsWith('.gz'))
    .flatMap((file) => read(file).match(/\bdocs\/[\w/-]+\.md/g) ?? []);

  expect(named).toContain('docs/reference/privacy.md');
  expect(named.filter((page) => !PAGES.includes(join(page)))).toEqual([]);
});

test('the list of statuses has each with its label, its key and its next steps', () => {
  const rows = statusKeys.map((key) => {
    const { label, next, group } = statuses[key];
    const withoutNext = group === 'cancelled' ? 'The status that it left' : 'None';
    return `| ${label} | \`${key}\` | ${next.map((step) => statuses[step].label).join('; ') || withoutNext} |`;
  });

  expect(read('docs/reference/cases.md').replace(/ +/g, ' ')).toContain(`--- |\n${rows.join('\n')}\n\n`);
});

test.each([
  ['staff', ['staff']],
  ['the owner and the admin', ['owner', 'admin']],
  ['a developer', ['architecture', 'developing']],
])('the part for %s is read in 20 minutes, at 200 words a minute', (_reader, pages) => {
  const words = pages.flatMap((page) => read(`docs/${page}.md`).trim().split(/\s+/));

  expect(words.length).toBeLessThanOrEqual(4000);
});
