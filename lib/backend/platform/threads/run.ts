import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

/** What a `*.worker.ts` does. It may tell how far it has come, which also restarts its time allowance. */
export type Work<Input = never, Output = unknown> = (input: Input, reached: (step: number) => void) => Promise<Output>;

export type ThreadMessage = { step: number } | { output: unknown };

interface Allowance {
  heapMb: number;
  /** For each step. */
  milliseconds: number;
  onStep?: (step: number) => void;
}

/** Starts `name.worker.ts` in a thread of its own, so that neither its time nor its failure touches any request. */
export function startThread(name: string, heapMb: number, workerData?: unknown): Worker {
  const worker = new Worker(createRequire(import.meta.url).resolve(`#workers/${name}`), {
    execArgv: [],
    workerData,
    resourceLimits: { maxOldGenerationSizeMb: heapMb, maxYoungGenerationSizeMb: 12 },
    // A parser's warnings quote the file, so they stay out of the log.
    stdout: true,
    stderr: true,
  });
  worker.stdout.resume();
  worker.stderr.resume();
  return worker;
}

/** For a worker that ends in `serveInThread`. */
export async function runInThread<Task extends Work>(
  name: string,
  input: Parameters<Task>[0],
  { heapMb, milliseconds, onStep }: Allowance,
): Promise<Awaited<ReturnType<Task>>> {
  const worker = startThread(name, heapMb, input);
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`The ${name} thread ran out of time`)), milliseconds);
      worker.on('error', reject).on('exit', () => reject(new Error(`The ${name} thread ended without a result`)));
      worker.on('message', (message: ThreadMessage) => {
        if ('output' in message) return resolve(message.output as Awaited<ReturnType<Task>>);
        timer?.refresh();
        onStep?.(message.step);
      });
    });
  } finally {
    clearTimeout(timer);
    await worker.terminate();
  }
}
