import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { root } from '../scripts/run.mjs';
import { type Login, logInToDemo, send } from './client';
import { serve } from './process';

export const workFolder = join(root, '.bench');

export const DEMO_PASSWORD = 'only-for-the-benchmark';

export const DEMO_BRANCHES = 5;

export type Portal = Awaited<ReturnType<typeof startPortal>>;

function serveDemo(dataDir: string, cases: number) {
  const settings = { DATA_DIR: dataDir, DEMO_PASSWORD, RATE_LIMITS: 'off' };
  return serve([join(root, 'dist/cli.js'), 'demo', '--cases', String(cases)], workFolder, settings);
}

/** Seeded once, and copied for each run, so that every run starts from the same data. */
async function freshData(cases: number): Promise<string> {
  const seed = join(workFolder, `seed-${cases}`);
  const copy = join(workFolder, `run-${cases}`);
  await rm(copy, { recursive: true, force: true });
  if (!existsSync(seed)) {
    await mkdir(workFolder, { recursive: true });
    await (await serveDemo(copy, cases)).stop();
    await rename(copy, seed);
  }
  await cp(seed, copy, { recursive: true });
  return copy;
}

export async function startPortal(cases: number) {
  const dataDir = await freshData(cases);
  const { url, child, stop } = await serveDemo(dataDir, cases);

  const logIn = (who: Login) => logInToDemo(url, who, DEMO_PASSWORD);

  /** Linux keeps the true peak, which sampling would miss. */
  function memoryMb() {
    const file = `/proc/${child.pid}/status`;
    const status = existsSync(file) ? readFileSync(file, 'utf8') : '';
    const read = (name: string) => (Number(new RegExp(`${name}:\\s+(\\d+)`).exec(status)?.[1]) * 1024) / 1e6;
    return { now: read('VmRSS'), peak: read('VmHWM') };
  }

  /** Of all its threads, in user and system mode. Linux counts it in hundredths of a second. */
  function processorMs() {
    const file = `/proc/${child.pid}/stat`;
    const fields = existsSync(file) ? readFileSync(file, 'utf8').split(') ')[1]?.split(' ') : [];
    return 10 * (Number(fields?.[11]) + Number(fields?.[12]));
  }

  const master = await logIn('master');
  for (const page of ['/portal/dashboard', '/portal/application', '/new-application/?ref=SitiAminah']) {
    await (await send(master, page)).text();
  }
  return {
    url,
    cases,
    dataDir,
    master,
    logIn,
    memoryMb,
    processorMs,
    stop: () => stop().then(() => rm(dataDir, { recursive: true })),
  };
}
