import sharp, { type Metadata, type ResizeOptions, type Sharp } from 'sharp';
import { isLongPicture } from '@/lib/domain/documents';
import { limits } from '@/lib/domain/limits';
import { MEGABYTE, workingMemory } from '../pool/memory';
import type { Asker } from '../pool/turns';
import { inTurn } from '../pool/turns';
import { Unreadable } from './unreadable';

// No image is decoded twice in a row, so the library's cache would only hold memory.
sharp.cache(false);
// Each further thread would hold rows of its own.
sharp.concurrency(1);

const LONGEST_SIDE = { thumb: 480, screen: 2000, zoom: 3200 };

const MOST_DECODING_BYTES = 112 * MEGABYTE;

/** Measured: how many rows are in hand while an image streams through. A JPEG is shrunk as it is read. */
const ROWS_IN_HAND = { jpeg: 128, other: 1800 };

export interface Size {
  width: number;
  height: number;
}

/** Pixels as red, green, blue and opacity. */
export interface Bitmap extends Size {
  pixels: Uint8Array;
}

const headerOf = (content: Buffer) =>
  sharp(content, { limitInputPixels: false, failOn: 'none' })
    .metadata()
    .catch(() => undefined);

/** Reads the header only. Undefined when there is none. */
export async function countPixels(content: Buffer): Promise<number | undefined> {
  const size = await headerOf(content);
  return size && size.width * size.height;
}

/** An interlaced or progressive image is held whole, a JPEG as two bytes for each sample. */
function decodingBytes({ format, width, height, channels, depth, isProgressive, chromaSubsampling }: Metadata): number {
  const row = width * channels * (depth === 'uchar' ? 1 : 2);
  const isJpeg = format === 'jpeg';
  const copies = isJpeg && chromaSubsampling !== '4:2:0' ? 2 : 1;
  return (
    row * (Math.min(height * 1.25, ROWS_IN_HAND[isJpeg ? 'jpeg' : 'other']) + (isProgressive ? height * copies : 0))
  );
}

/** Reads the header only, and refuses an image that would take too much memory to decode. */
export async function measureImage(content: Buffer): Promise<Size & { bytes: number }> {
  const header = await headerOf(content);
  if (!header) throw new Unreadable('damaged');
  const bytes = decodingBytes(header);
  if (bytes > MOST_DECODING_BYTES) throw new Unreadable('too_large');
  return { ...header.autoOrient, bytes };
}

/**
 * All decoding goes through here, within a turn of the pool, and waits until there is memory for it and for a result of
 * `resultPixels`. `use` gets the image turned as its EXIF tag says.
 */
export async function decodeImage<Result>(
  content: Buffer,
  { asker, resultPixels }: { asker: Asker; resultPixels: number },
  use: (image: Sharp) => Promise<Result>,
): Promise<Result> {
  const { width, height, bytes } = await measureImage(content);
  // Phones write JPEGs that draw warnings and still show well.
  const image = sharp(content, { limitInputPixels: limits.imagePixels, failOn: 'truncated' }).autoOrient();
  return workingMemory.spend(bytes + 6 * Math.min(resultPixels, width * height), asker, () =>
    use(image).catch(() => Promise.reject(new Unreadable('damaged'))),
  );
}

/** One that is too large to try passes for sound. */
export async function isDamagedImage(content: Buffer): Promise<boolean> {
  const tried = decodeImage(content, { asker: {}, resultPixels: 0 }, (image) =>
    image.resize(32, 32, { fit: 'fill' }).raw().toBuffer(),
  );
  return (await tried.catch((error: Unreadable) => error.reason)) === 'damaged';
}

export const imageOf = ({ pixels, width, height }: Bitmap) => sharp(pixels, { raw: { width, height, channels: 4 } });

/** On white, and without any tag, such as the place where it was taken. */
export function toJpeg(image: Sharp): Promise<Buffer> {
  // Optimising would hold the whole image in memory, to save a few percent.
  return image.flatten({ background: 'white' }).jpeg({ quality: 80, optimiseCoding: false }).toBuffer();
}

/** An upright JPEG, in a turn of its own, within which the image is read. */
export function resizeImage(read: () => Promise<Buffer>, size: keyof typeof LONGEST_SIDE, asker: Asker, degrees = 0) {
  const side = LONGEST_SIDE[size];
  return inTurn('image', asker, async () => {
    const content = await read();
    const isLong = isLongPicture(await measureImage(content));
    // All of a long screenshot would be a blur, so its thumbnail is its top.
    const box: ResizeOptions =
      size === 'thumb' && isLong
        ? { width: side / 2, height: side, position: 'top' }
        : { width: side, height: side, fit: 'inside' };
    return decodeImage(content, { asker, resultPixels: side * side }, (image) =>
      toJpeg(image.resize({ ...box, withoutEnlargement: true }).rotate(degrees)),
    );
  });
}

export function smallJpeg(content: Buffer, box: Size): Promise<Buffer> {
  return decodeImage(content, { asker: {}, resultPixels: box.width * box.height }, (image) =>
    toJpeg(image.resize({ ...box, fit: 'inside', withoutEnlargement: true })),
  );
}

/** On white, so that a dark logo also shows on a dark page. */
export function smallWebp(content: Buffer, box: Size): Promise<Buffer> {
  return decodeImage(content, { asker: {}, resultPixels: box.width * box.height }, (image) =>
    image
      .resize({ ...box, fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' })
      .webp()
      .toBuffer(),
  );
}
