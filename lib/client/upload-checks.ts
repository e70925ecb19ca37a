import { fileTypeFromBlob } from 'file-type';
import { HEAD_BYTES, judgeSignature } from '@/lib/domain/file-formats';
import { limits } from '@/lib/domain/limits';
import { accept, type Parsed, refuse } from '@/lib/domain/parsed';
import { shrinkPhoto } from './shrink-photo';

const SMALL_PHOTO_BYTES = 750_000;

export interface PreparedFile {
  file: File;
  isPhoto: boolean;
}

/** Spares a slow line the upload of what the server would refuse. The server has the last word, and names the file. */
export async function prepareFile(chosen: File): Promise<Parsed<PreparedFile>> {
  if (chosen.size === 0) return refuse('file_empty');
  const head = await chosen
    .slice(0, HEAD_BYTES)
    .arrayBuffer()
    .catch(() => undefined);
  if (!head) return refuse('file_damaged');
  // Before iOS 16.4 and Chrome 103 it cannot look inside a zip, which a Word file is. The server then judges it.
  const detected = await fileTypeFromBlob(chosen).catch(() => ({ ext: 'zip' }));
  const signature = judgeSignature(detected?.ext, new Uint8Array(head));
  if (!signature.ok) return signature;

  const isPhoto = signature.value === 'jpg' || signature.value === 'png';
  const file = isPhoto && chosen.size > SMALL_PHOTO_BYTES ? await shrinkPhoto(chosen) : chosen;
  return file.size > limits.fileBytes ? refuse('file_too_large') : accept({ file, isPhoto });
}
