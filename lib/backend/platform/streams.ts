import { PassThrough, Readable, type Writable } from 'node:stream';
import { internalHeaders } from '@/lib/contract/transport';
import type { Context } from './context';
import { describeFailure } from './failures';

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
  const output = new PassThrough();
  write(output).catch((error) => {
    if (output.destroyed) return;
    const requestId = request.headers.get(internalHeaders.requestId);
    log.error({ requestId, failure: describeFailure(error) }, 'download failed');
    output.destroy(new Error('The download failed'));
  });
  const strategy = new ByteLengthQueuingStrategy({ highWaterMark: 64 * 1024 });
  return Readable.toWeb(output, { strategy }) as ReadableStream<Uint8Array>;
}
