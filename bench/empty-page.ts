import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { root } from '../scripts/run.mjs';
import { workFolder } from './portal';
import { type Served, serve } from './process';

/** Builds and serves an empty app with the same Next as the portal's. */
export async function serveEmptyPage(): Promise<Served> {
  const folder = join(workFolder, 'empty-app');
  const next = join(root, 'node_modules/next/dist/bin/next');
  if (!existsSync(join(folder, '.next/BUILD_ID'))) {
    await cp(join(root, 'bench/empty-app'), folder, { recursive: true });
    // Or Next would find the portal's own settings further up.
    await writeFile(join(folder, 'next.config.mjs'), 'export default {};\n');
    execFileSync(process.execPath, [next, 'build', '--webpack'], {
      cwd: folder,
      env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1' },
    });
  }
  return serve([next, 'start', '--hostname', '127.0.0.1'], folder);
}
