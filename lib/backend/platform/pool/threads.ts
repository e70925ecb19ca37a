import { createRequire } from 'node:module';
import { MessageChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { SECOND } from '../durations';
import { buffersIn } from './buffers';
import { POOL_SIZE } from './turns';

/** What a `*.worker.ts` does. Each message that it sends through the port restarts its time allowance. */
export type Work<Input = never, Output = unknown> = (input: Input, port: MessagePort) => Promise<Output>;

interface Terms {
  /** Ends the thread, as does running out of time. Neither is safe while it is inside SQLite. */
  signal?: AbortSignal;
  milliseconds?: number;
  /** The bytes in the input move to the thread, and can no longer be read here. */
  givesBytes?: boolean;
  onMessage?(message: never, port: MessagePort): void;
}

let threads: Piscina | undefined;

function startThreads(): Piscina {
  const started = new Piscina({
    minThreads: 0,
    maxThreads: POOL_SIZE,
    // A thread gives its memory back by ending, and the next takes up to a second to start.
    idleTimeout: 20 * SECOND,
    resourceLimits: { maxOldGenerationSizeMb: 192, maxYoungGenerationSizeMb: 12 },
    atomics: 'disabled',
    recordTiming: false,
    execArgv: [],
  });
  // An idle thread that fails is replaced, but an error without any listener would end the process.
  return started.on('error', () => {});
}

/** Within a turn, runs `name.worker.ts` in a thread, so that neither its time nor its failure touches any request. */
export async function inThread<Task extends Work>(
  name: string,
  input: Parameters<Task>[0],
  { signal, milliseconds, givesBytes, onMessage }: Terms = {},
): Promise<Awaited<ReturnType<Task>>> {
  signal?.throwIfAborted();
  const ending = new AbortController();
  const end = () => ending.abort();
  const timer = milliseconds ? setTimeout(end, milliseconds) : undefined;
  signal?.addEventListener('abort', end);

  const { port1: near, port2: far } = new MessageChannel();
  function receive(message: unknown) {
    timer?.refresh();
    onMessage?.(message as never, near);
  }
  near.on('message', receive);

  try {
    threads ??= startThreads();
    const filename = createRequire(import.meta.url).resolve(`#workers/${name}`);
    const transferList = [far, ...(givesBytes ? buffersIn(input) : [])];
    return await threads.run({ input, port: far }, { filename, transferList, signal: ending.signal });
  } finally {
    // The outcome comes by another channel, and may have overtaken these.
    for (let left = receiveMessageOnPort(near); left; left = receiveMessageOnPort(near)) receive(left.message);
    near.close();
    clearTimeout(timer);
    signal?.removeEventListener('abort', end);
  }
}
