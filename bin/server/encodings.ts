import type { IncomingHttpHeaders } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

export type Encoding = 'br' | 'gzip';

const BEST_FIRST: Encoding[] = ['br', 'gzip'];

/** Browsers offer brotli only over HTTPS and to their own machine. */
export function encodingFor(headers: IncomingHttpHeaders): Encoding | undefined {
  const offered = String(headers['accept-encoding']).replaceAll(' ', '').split(',');
  const accepted = offered.filter((offer) => !/;q=0(\.0*)?$/.test(offer)).map((offer) => offer.split(';')[0]);
  return BEST_FIRST.find((encoding) => accepted.includes(encoding));
}

// Room for a whole page, which then takes one turn in the thread pool.
const chunkSize = 32 * 1024;
const quickBrotli = { [constants.BROTLI_PARAM_QUALITY]: 3, [constants.BROTLI_PARAM_LGWIN]: 17 };

/** For an answer that is made anew each time. Higher levels cost more time than a phone would gain. */
export function compressQuickly(body: Buffer, encoding: Encoding): Promise<Buffer> {
  return encoding === 'br'
    ? promisify(brotliCompress)(body, { chunkSize, params: quickBrotli })
    : promisify(gzip)(body, { chunkSize, level: 5 });
}
