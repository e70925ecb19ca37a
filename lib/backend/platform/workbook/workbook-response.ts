import { on } from 'node:events';
import type { PassThrough } from 'node:stream';
import type { Context } from '../context';
import { fileResponse } from '../file-response';
import { streamed, untilDrained } from '../streams';
import { startThread } from '../threads/run';
import type { Piece, Written } from './sheets';

const MEDIA_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const HEAP_MB = 128;

/** The next piece is read only once the last one's bytes are on their way, which bounds the memory. */
async function write(pieces: AsyncIterator<Piece>, output: PassThrough): Promise<void> {
  const thread = startThread('workbook', HEAP_MB);
  try {
    for await (const [written] of on(thread, 'message', { close: ['exit'] }) as AsyncIterable<[Written]>) {
      if (output.destroyed) return;
      if (written === 'all') return void output.end();
      if (written !== 'so far') output.write(written);
      else {
        await untilDrained(output);
        thread.postMessage((await pieces.next()).value ?? null);
      }
    }
    throw new Error('The workbook thread ended early');
  } finally {
    await thread.terminate();
  }
}

/** An Excel file of any length, written in a thread while it is sent. Every text stays text. */
export function workbookResponse(context: Context, name: string, pieces: AsyncIterator<Piece>): Response {
  return fileResponse(
    streamed(context, (output) => write(pieces, output)),
    { name, mediaType: MEDIA_TYPE },
  );
}
