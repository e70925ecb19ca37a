import { spawnSync } from 'node:child_process';
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import settings from '../../biome.json';
import { scratchFolder } from './admin/backup/testing/archives';

const root = join(import.meta.dirname, '../..');

const IMPORTS = [
  ['lib/backend/platform/a.ts', "import type { A } from '../firm/team/a';", false],
  ['lib/backend/platform/b.ts', "import { a } from '../migrations/list';", false],
  ['lib/backend/firm/team/a.ts', "import { a } from '../../cases/core/a';", false],
  ['lib/backend/cases/core/a.ts', "export const a = import('../../desk/reports/a');", false],
  ['lib/backend/cases/core/b.ts', "import { a } from '../../features';", false],
  ['lib/backend/cases/core/c.ts', "import { a } from '../../firm/team/a';", true],
  ['lib/backend/cases/core/d.ts', "import { a } from '@/lib/domain/desk/forms';", true],
  ['lib/backend/migrations/a.ts', "import { a } from '@/lib/domain/statuses';", false],
  ['lib/backend/migrations/b.ts', "import type { A } from '../platform/database/database';", false],
  ['lib/backend/migrations/c.ts', "import { a } from './schema';", true],
  ['lib/contract/endpoints/applicant/a.ts', "export { a } from '../desk/summary';", false],
  ['components/ui/a.tsx', "import { a } from '@/components/forms/form';", false],
  ['components/shell/a.tsx', "import type { A } from '@/lib/contract/endpoints/cases/record';", false],
  ['components/desk/reports/a.tsx', "import { a } from '@/components/admin/privacy/a';", false],
  ['components/desk/reports/b.tsx', "import { a } from '@/components/cases/lists/a';", true],
];

// A plugin whose pattern no longer matches would pass everything without a word.
test('the linter refuses an import against the order of the areas, and no other', async () => {
  const folder = await scratchFolder();
  for (const name of ['biome.json', ...settings.plugins, '.gitignore']) await cp(join(root, name), join(folder, name));
  for (const [file, source] of IMPORTS) {
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await writeFile(join(folder, file), `${source}\n`);
  }
  const biome = join(root, 'node_modules/@biomejs/biome/bin/biome');
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', '--reporter=github'], {
    cwd: folder,
    encoding: 'utf8',
  });
  const refused = [...stdout.matchAll(/title=plugin,file=.*?((?:lib|components)\/[^,]+),/g)].map(([, file]) => file);
  expect(refused.sort()).toEqual(IMPORTS.flatMap(([file, , isAllowed]) => (isAllowed ? [] : file)).sort());
});
