import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Served {
  url: string;
  child: ChildProcess;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Starts a Node server on a free PORT, or on the one that it had, and waits for it. It writes its log as usual, to nowhere. */
export async function serve(
  args: string[],
  cwd: string,
  env: Record<string, string> = {},
  formerPort?: number,
): Promise<Served> {
  const port = formerPort ?? (await freePort());
  const child = spawn(process.execPath, args, {
    cwd,
    env: { PATH: process.env.PATH, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1', PORT: String(port), ...env },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const takeAlong = () => child.kill();
  process.once('exit', takeAlong);
  child.once('exit', () => process.off('exit', takeAlong));

  const url = `http://127.0.0.1:${port}`;
  while (!(await fetch(url).catch(() => undefined))) {
    if (child.exitCode !== null || child.signalCode) throw new Error(`node ${args.join(' ')} did not start`);
    await sleep(200);
  }
  return { url, child, stop: async (signal) => void (child.kill(signal) && (await once(child, 'exit'))) };
}
