import { Console } from 'node:console';
import { constants, setPriority } from 'node:os';
import { Writable } from 'node:stream';
import type { MessagePort } from 'node:worker_threads';
import type { Work } from './threads';

// Only Linux gives each thread a priority of its own.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

// A parser's warnings quote the file, so they stay out of the log.
globalThis.console = new Console(new Writable({ write: (_chunk, _encoding, done) => done() }));

/** Makes the default export of a `*.worker.ts`. */
export function served<Input>(work: Work<Input>) {
  return ({ input, port }: { input: Input; port: MessagePort }) => work(input, port);
}
