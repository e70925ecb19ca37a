import { type ApiError, invalidFields } from '@/lib/contract/errors';
import { readUploadedFile } from '@/lib/contract/upload/read-upload';
import type { Context } from '../../platform/context';
import { inspectFile } from '../../platform/files/inspect';
import { inTurn } from '../../platform/pool/turns';
import { stopIfRepeated } from '../../platform/repeats/keys';
import { digest } from '../../platform/secrets';

/** The request's picture, made small, as base64. `noun` names it in a refusal. */
export async function readPicture(context: Context, noun: string, shrink: (content: Buffer) => Promise<Buffer>) {
  const { name, content } = await readUploadedFile(context.request);
  await stopIfRepeated(context, digest(content));
  const notAnImage = invalidFields({ file: `The ${noun} must be a JPG or PNG image` });
  const { kind } = await inspectFile({ name, content }).catch((error: ApiError) => {
    throw error.details?.problem === 'file_type' ? notAnImage : error;
  });
  if (kind !== 'image') throw notAnImage;

  const small = await inTurn('image', {}, () => shrink(content)).catch((error: ApiError) => {
    if (error.details?.problem !== 'too_large') throw error;
    throw invalidFields({ file: `This image has too many pixels for a ${noun}. Please choose a smaller one.` });
  });
  return small.toString('base64');
}
