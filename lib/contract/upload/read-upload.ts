import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { setImmediate as nextRound } from 'node:timers/promises';
import { Busboy } from '@fastify/busboy';
import { limits } from '../../domain/limits';
import { problemTexts } from '../../domain/problems';
import { ApiError, invalidFields } from '../errors';
import { chunksOf } from '../read-request';
import { createSpool, type Spool } from './spool';

// Room for the multipart boundary and the part's headers around a file of the full size.
const MULTIPART_OVERHEAD_BYTES = 16 * 1024;

export interface Upload {
  name: string;
  size: number;
  sha256: string;
  read(): Promise<Buffer<ArrayBuffer>>;
}

const notMultipart = () => new ApiError('malformed', 'The upload is not valid multipart/form-data');

function tooLarge() {
  const message = problemTexts.file_too_large;
  return new ApiError('too_large', message, { errors: { file: [message] }, problem: 'file_too_large' });
}

let lastChunk: Promise<unknown> = Promise.resolve();

/** All uploads together get one chunk in each round of the event loop, so that other requests never wait for many. */
function turnForChunk(): Promise<unknown> {
  lastChunk = lastChunk.then(() => nextRound());
  return lastChunk;
}

function parserFor(contentType: string) {
  try {
    return new Busboy({ headers: { 'content-type': contentType }, preservePath: true });
  } catch {
    throw notMultipart();
  }
}

/** Puts the field `file` into the spool, and gives its name. */
async function receive(request: Request, contentType: string, spool: Spool): Promise<string | undefined> {
  const parser = parserFor(contentType);
  const parsed: Buffer[] = [];
  let name: string | undefined;
  const ended = once(parser, 'finish').then(
    () => true,
    () => false,
  );
  // Whatever goes wrong with a part also reaches the parser, where `ended` learns of it.
  const ignore = () => {};
  parser.on('error', ignore).on('file', (field: string, part: Readable, sentName: string | undefined) => {
    part.on('error', ignore).resume();
    if (field !== 'file' || name !== undefined) return;
    // Browsers write these three characters of a name in this way.
    name = (sentName ?? '').replace(/%(22|0A|0D)/gi, decodeURIComponent);
    part.on('data', (chunk: Buffer) => parsed.push(chunk));
  });

  for await (const chunk of chunksOf(request, limits.fileBytes + MULTIPART_OVERHEAD_BYTES, tooLarge)) {
    parser.write(chunk);
    await turnForChunk();
    for (const piece of parsed.splice(0)) await spool.append(piece);
  }
  parser.end();
  // The parser waits for nothing outside itself, so one that is not done by the next round never will be.
  if (!(await Promise.race([ended, nextRound(false)]))) throw notMultipart();
  for (const piece of parsed) await spool.append(piece);
  return name;
}

/** The file can be read until `use` has finished. */
export async function withUploadedFile<Result>(
  request: Request,
  use: (upload: Upload) => Promise<Result>,
): Promise<Result> {
  const contentType = request.headers.get('content-type') ?? '';
  if (!/^multipart\/form-data\b/i.test(contentType)) {
    throw new ApiError('unsupported_media', 'The file must be sent as multipart/form-data');
  }
  const spool = createSpool();
  try {
    const name = await receive(request, contentType, spool);
    if (name === undefined) throw invalidFields({ file: 'Please send the file in a field named "file"' });
    const { size, sha256 } = spool.finish();
    if (size > limits.fileBytes) throw tooLarge();
    return await use({ name, size, sha256, read: spool.read });
  } finally {
    await spool.close();
  }
}

export function readUploadedFile(request: Request) {
  return withUploadedFile(request, async ({ name, read }) => ({ name, content: await read() }));
}
