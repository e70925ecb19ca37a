import { PassThrough, type Writable } from 'node:stream';
import { internalHeaders } from '@/lib/contract/transport';
import type { Context } from './context';
import { SECOND } from './durations';
import { describeFailure } from './failures';

/** A download that holds something up is broken off when its reader takes nothing for so long. */
export const STALLED_READER = 30 * SECOND;

/** Resolves once the reader has caught up, or has gone away. */
export function untilDrained(output: Writable): Promise<void> {
  return new Promise((resolve) => {
    if (output.destroyed || !output.writableNeedDrain) return resolve();
    const goOn = () => {
      output.off('drain', goOn).off('close', goOn);
      resolve();
    };
    output.on('drain', goOn).on('close', goOn);
  });
}

/** A body that is written while it is sent. A failure breaks it off, so that half a file never passes for a whole one. */
export function streamed({ log, request }: Context, write: (output: PassThrough) => Promise<void>) {
  // The reader learns of an error through the iterator, but an error without any listener would end the process.
  const output = new PassThrough().on('error', () => {});
  const chunks = output[Symbol.asyncIterator]();
  let cancelled = false;
  write(output).catch((error) => {
    if (cancelled) return;
    const requestId = request.headers.get(internalHeaders.requestId);
    if (!request.signal.aborted) log.error({ requestId, failure: describeFailure(error) }, 'download failed');
    output.destroy(error);
  });
  return new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await chunks.next().catch(() => {
        throw new Error('The download was broken off');
      });
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel() {
      cancelled = true;
      output.destroy();
    },
  });
}

/** A body that gives up each chunk as it is sent. `onEnd` is called once none is held any more, for whatever reason. */
export function sentOnce(chunks: Uint8Array[], onEnd: () => void) {
  let stall: NodeJS.Timeout;
  function end() {
    clearTimeout(stall);
    chunks.length = 0;
    onEnd();
  }
  return new ReadableStream<Uint8Array>({
    start(controller) {
      stall = setTimeout(() => {
        end();
        controller.error(new Error('The download was broken off'));
      }, STALLED_READER).unref();
    },
    pull(controller) {
      stall.refresh();
      const chunk = chunks.shift();
      if (chunk) controller.enqueue(chunk);
      if (chunks.length > 0) return;
      end();
      controller.close();
    },
    cancel: end,
  });
}
