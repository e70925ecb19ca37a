import { setFlagsFromString } from 'node:v8';
import { SECOND } from '../durations';
import { type Reason, Unreadable } from '../files/unreadable';
import { buffersIn } from '../pool/buffers';
import { MEGABYTE, workingMemory } from '../pool/memory';
import { inThread, type Work } from '../pool/threads';
import { type Asker, throwIfGone } from '../pool/turns';
import type { PdfOrder, PdfWork } from './pdfium/serve';

// A new thread's first page takes a third less when only the code that runs is checked, and only the hottest optimised.
setFlagsFromString('--wasm-lazy-validation --wasm-tiering-budget=200000000');

/** Nearly every file is done within the first, which leaves room for a second file and for photos. */
const ALLOWANCES = [56 * MEGABYTE, 128 * MEGABYTE];

interface Terms {
  asker: Asker;
  /** Lets it draw Chinese that a file has no font for. */
  fontsDir?: string;
  /** For each step. */
  milliseconds?: number;
  /** Of a bitmap that it answers with. */
  pixelCount?: number;
  /** The memory that it takes, where that is known. There is then no second try, so its input is moved to the thread. */
  bytes?: number;
}

type Output<Task extends PdfWork> = Awaited<ReturnType<Task>>;

/** Within a turn, runs a worker that uses PDFium. A file that it cannot read throws `Unreadable`, and harms nothing else. */
export async function withPdfium<Task extends PdfWork>(
  name: string,
  input: Parameters<Task>[1],
  { asker, fontsDir, milliseconds = 30 * SECOND, pixelCount = 0, bytes }: Terms,
): Promise<Output<Task>> {
  let output: Output<Task> | undefined;
  const onMessage = (message: Output<Task>) => {
    output = message;
  };
  const terms = { signal: asker.signal, milliseconds, givesBytes: bytes !== undefined, onMessage };
  const run = (mostBytes: number) =>
    inThread<Work<PdfOrder<unknown>, Reason | undefined>>(name, { input, mostBytes, fontsDir }, terms).catch(
      (error) => {
        throwIfGone(asker);
        if (error.name === 'AbortError') return 'slow' as const;
        throw error;
      },
    );

  // The input is held here and in the thread.
  const besideEngine = bytes
    ? 0
    : buffersIn(input).reduce((sum, { byteLength }) => sum + 2 * byteLength, 4 * pixelCount);
  for (const mostBytes of bytes ? [bytes] : ALLOWANCES) {
    const reason = await workingMemory.spend(mostBytes + besideEngine, asker, () => run(mostBytes));
    if (!reason) return output as Output<Task>;
    if (reason !== 'too_large') throw new Unreadable(reason);
  }
  throw new Unreadable('too_large');
}
