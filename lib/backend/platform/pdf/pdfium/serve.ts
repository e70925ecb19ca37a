import type { MessagePort } from 'node:worker_threads';
import { type Reason, Unreadable } from '../../files/unreadable';
import { buffersIn, consuming } from '../../pool/buffers';
import { collectGarbage } from '../../pool/garbage';
import { served } from '../../pool/serve';
import { type Engine, startEngine } from './engine';
import { lendChineseFont } from './system-fonts';

/** What a `*.worker.ts` does with PDFium. Each `step` restarts its time allowance. */
export type PdfWork<Input = never, Output = unknown> = (
  engine: Engine,
  input: Input,
  step: () => void,
) => Output | Promise<Output>;

export interface PdfOrder<Input> {
  input: Input;
  mostBytes: number;
  fontsDir?: string;
}

async function answer<Input>(work: PdfWork<Input>, order: PdfOrder<Input>, port: MessagePort) {
  const engine = await startEngine(order.mostBytes);
  if (order.fontsDir) lendChineseFont(engine, order.fontsDir);
  const output = await work(engine, order.input, () => port.postMessage(undefined));
  port.postMessage(output, buffersIn(output));
}

function reasonOf(error: unknown): Reason {
  if (error instanceof Unreadable) return error.reason;
  // The engine has crashed on the file, or has recursed through it without end.
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) return 'damaged';
  throw error;
}

/** Makes the default export of such a worker. The output goes through the port, and a reason for none is returned. */
export function servedWithPdfium<Input>(work: PdfWork<Input>) {
  return served(async (order: PdfOrder<Input>, port) => {
    const reason = await consuming(order, () => answer(work, order, port)).catch(reasonOf);
    // The engine's memory must be free by the time that the budget counts it so.
    collectGarbage();
    return reason;
  });
}
