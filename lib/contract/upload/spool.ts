import { createHash, randomUUID } from 'node:crypto';
import { type FileHandle, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A photo that the phone has shrunk stays below this. */
export const KEPT_IN_MEMORY_BYTES = 1024 * 1024;

/** It has no name by the time it holds anything, so not even a crash leaves it behind. */
async function openNamelessFile(): Promise<FileHandle> {
  const path = join(tmpdir(), `upload-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  await rm(path);
  return file;
}

/** Holds a file while it arrives, on disk once it is large, so that many slow uploads take little memory. */
export function createSpool() {
  const hash = createHash('sha256');
  let waiting: Buffer[] = [];
  let file: FileHandle | undefined;
  let size = 0;

  return {
    async append(chunk: Buffer) {
      hash.update(chunk);
      size += chunk.length;
      waiting.push(chunk);
      if (size <= KEPT_IN_MEMORY_BYTES) return;
      file ??= await openNamelessFile();
      for (const piece of waiting) await file.writeFile(piece);
      waiting = [];
    },
    finish: () => ({ size, sha256: hash.digest('base64url') }),
    async read(): Promise<Buffer<ArrayBuffer>> {
      if (!file) return Buffer.concat(waiting);
      const content = Buffer.allocUnsafeSlow(size);
      const { bytesRead } = await file.read(content, 0, size, 0);
      if (bytesRead !== size) throw new Error('An upload could not be read back');
      return content;
    },
    close: async () => file?.close(),
  };
}

export type Spool = ReturnType<typeof createSpool>;
