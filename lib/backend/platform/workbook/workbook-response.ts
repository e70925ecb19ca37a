import type { PassThrough } from 'node:stream';
import type { MessagePort } from 'node:worker_threads';
import type { Context } from '../context';
import { fileResponse } from '../file-response';
import { inThread } from '../pool/threads';
import { askerOf, inTurn } from '../pool/turns';
import { STALLED_READER, streamed, untilDrained } from '../streams';
import type { Piece, Written } from './sheets';
import type { WriteWorkbook } from './workbook.worker';

const MEDIA_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** The next piece is read only once the last one's bytes are on their way, which bounds the memory. */
async function write(pieces: AsyncIterator<Piece>, output: PassThrough, { signal }: Request): Promise<void> {
  const broken = new AbortController();
  const breakOff = (reason?: unknown) => broken.abort(reason);
  output.on('close', breakOff);
  signal.addEventListener('abort', breakOff);

  async function onMessage(written: Written, port: MessagePort) {
    if (written !== 'ready') return void output.write(written);
    await untilDrained(output);
    if (!output.destroyed) await pieces.next().then(({ value }) => port.postMessage(value ?? null), breakOff);
  }
  const terms = { signal: broken.signal, milliseconds: STALLED_READER, onMessage };
  await inThread<WriteWorkbook>('workbook', null, terms).catch((error) => {
    throw broken.signal.reason ?? error;
  });
  output.end();
}

/** An Excel file of any length, written in a thread while it is sent. Every text stays text. */
export function workbookResponse(context: Context, name: string, pieces: AsyncIterator<Piece>): Promise<Response> {
  // The answer begins with the turn, so that a refusal is still a refusal and not a broken file.
  return new Promise((answer, refuse) => {
    const send = () =>
      new Promise<void>((endTurn) => {
        const body = streamed(context, (output) => write(pieces, output, context.request).finally(endTurn));
        answer(fileResponse(body, { name, mediaType: MEDIA_TYPE }));
      });
    inTurn('workbook', askerOf(context), send).catch(refuse);
  });
}
