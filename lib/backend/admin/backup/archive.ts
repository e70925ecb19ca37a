import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { extract, pack } from 'tar-stream';
import { ApiError, isApiError } from '@/lib/contract/errors';
import { errorCode } from '../../platform/failures';
import { writeDurably } from '../../platform/files/write-durably';
import { intoEnvelope, isEnvelope, outOfEnvelope } from './age';

export interface Entry {
  name: string;
  content: Buffer;
}

export type Add = (entry: Entry) => Promise<void>;

/** Each list of checksums covers the entries since the one before, and that list too, so that none can go missing. */
const ENTRIES_PER_LIST = 1000;
const LAST_LIST = 'checksums/last.sha256';
/** Far above any that is written. */
const LARGEST_ENTRY = 256 * 1024 * 1024;

/** As `sha256sum` writes it. */
const checksumLine = ({ name, content }: Entry) => `${createHash('sha256').update(content).digest('hex')}  ${name}\n`;

/** The file appears only once it is whole and on the disk. With `recipients`, it is an age file around the tar. */
export async function writeArchive<Result>(
  file: string,
  fill: (add: Add) => Promise<Result>,
  recipients: string[] = [],
) {
  // A failure reaches both ends by other ways, but an error without any listener would end the process.
  const tar = pack().on('error', () => {});
  const chunks = tar as AsyncIterable<Buffer>;
  const written = writeDurably(file, recipients.length > 0 ? intoEnvelope(chunks, recipients) : chunks);
  written.catch((error) => tar.destroy(error));
  let lines: string[] = [];
  let lists = 0;

  function append(entry: Entry): Promise<void> {
    lines.push(checksumLine(entry));
    return new Promise((resolve, reject) => {
      const header = { name: entry.name, mode: 0o600 };
      tar.entry(header, entry.content, (error) => (error ? reject(error) : resolve())).on('error', reject);
    });
  }

  function appendList(name: string): Promise<void> {
    const content = Buffer.from(lines.join(''));
    lines = [];
    return append({ name, content });
  }

  try {
    const result = await fill(async (entry) => {
      await append(entry);
      if (lines.length >= ENTRIES_PER_LIST) await appendList(`checksums/${++lists}.sha256`);
    });
    await appendList(LAST_LIST);
    tar.finalize();
    await written;
    return result;
  } catch (error) {
    tar.destroy(error as Error);
    // Where the disk failed first, that is the cause. A file that opens only now learns no more than that the tar is gone.
    await written.catch((failure) => errorCode(failure) === 'STREAM_DESTROYED' || Promise.reject(failure));
    throw error;
  }
}

export const damaged = (file: string, how: string) => new ApiError('invalid', `${file} is damaged: ${how}.`);

export const notABackup = (file: string) => new ApiError('invalid', `${file} is not a backup of this portal.`);

interface Reading {
  identities?: string[];
  onBytes?(read: number): void;
}

/** An entry is checked some time after it was yielded, so only a reading to the end proves anything. */
export async function* readArchive(file: string, { identities = [], onBytes }: Reading = {}): AsyncGenerator<Entry> {
  const isEncrypted = await isEnvelope(file);
  const source = createReadStream(file, { highWaterMark: 1024 * 1024 });
  const tar = extract();
  let lines: string[] = [];
  let last: string | undefined;
  try {
    const chunks = isEncrypted ? Readable.from(await outOfEnvelope(file, source, identities)) : source;
    chunks.on('error', (error: Error) => tar.destroy(error)).pipe(tar);
    for await (const stream of tar) {
      const { name, size = 0 } = stream.header;
      if (size > LARGEST_ENTRY) throw notABackup(file);
      const entry = { name, content: await buffer(stream) };
      last = name;
      if (name.startsWith('checksums/')) {
        const listed = entry.content.toString().split(/(?<=\n)/);
        const wrong = lines.find((line, index) => line !== listed[index]) ?? listed[lines.length];
        if (wrong) throw damaged(file, `${wrong.slice(66).trim()} does not match its checksum`);
        lines = [];
      } else yield entry;
      lines.push(checksumLine(entry));
      onBytes?.(source.bytesRead);
    }
  } catch (error) {
    if (isApiError(error) || errorCode(error)?.startsWith('E')) throw error;
    if (isEncrypted) throw damaged(file, `it cannot be decrypted${last ? ` after ${last}` : ''}`);
    throw last ? damaged(file, `it breaks off after ${last}`) : notABackup(file);
  } finally {
    source.destroy();
  }
  if (last !== LAST_LIST) throw last ? damaged(file, `it breaks off after ${last}`) : notABackup(file);
}
