import { open } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { ApiError } from '@/lib/contract/errors';

const BEGINNING = 'age-encryption.org/v1\n';
const ARMOR = '-----BEGIN AGE ENCRYPTED FILE-----';

/** The cipher runs on the thread that serves calls, so it gets a few milliseconds' work at a time. */
const SLICE_BYTES = 256 * 1024;

// Loaded on demand, since most installations never need it.
const library = () => import('age-encryption');

async function* inSlices(chunks: AsyncIterable<Uint8Array>) {
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += SLICE_BYTES) yield chunk.subarray(start, start + SLICE_BYTES);
  }
}

const webStreamOf = (chunks: AsyncIterable<Uint8Array>) =>
  Readable.toWeb(Readable.from(chunks), { strategy: { highWaterMark: 1 } }) as ReadableStream<Uint8Array>;

const chunksOf = (stream: ReadableStream<Uint8Array>) => stream as unknown as AsyncIterable<Uint8Array>;

/** Refuses a recipient with a mistyped letter. */
export async function encrypterFor(recipients: string[]) {
  const encrypter = new (await library()).Encrypter();
  try {
    for (const recipient of recipients) encrypter.addRecipient(recipient);
  } catch {
    throw new ApiError('invalid', 'BACKUP_RECIPIENT has a wrong letter. Copy it again from: age-keygen -y FILE');
  }
  return encrypter;
}

export async function* intoEnvelope(chunks: AsyncIterable<Uint8Array>, recipients: string[]) {
  const encrypter = await encrypterFor(recipients);
  yield* chunksOf(await encrypter.encrypt(webStreamOf(inSlices(chunks))));
}

/** Refuses the text form, which the portal never writes. */
export async function isEnvelope(file: string): Promise<boolean> {
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(ARMOR.length)).finally(() => handle.close());
  if (buffer.toString() !== ARMOR) return buffer.toString().startsWith(BEGINNING);
  throw new ApiError(
    'invalid',
    `${file} was encrypted with age --armor. Open it first with: age --decrypt --identity KEY_FILE --output backup.tar ${file}`,
  );
}

/** Altered content fails only when the reading reaches it. */
export async function outOfEnvelope(file: string, chunks: AsyncIterable<Uint8Array>, identities: string[]) {
  if (identities.length === 0) {
    throw new ApiError('invalid', `${file} is encrypted with age. Add --identity and the file with its secret key.`);
  }
  const decrypter = new (await library()).Decrypter();
  try {
    for (const identity of identities) decrypter.addIdentity(identity);
  } catch {
    throw new ApiError('invalid', 'The secret key in the identity file has a wrong or a missing letter.');
  }
  const opened = await decrypter.decrypt(webStreamOf(chunks)).catch(() => {
    throw new ApiError('invalid', `This identity does not open ${file}. It is another key, or the file is damaged.`);
  });
  return chunksOf(opened);
}
