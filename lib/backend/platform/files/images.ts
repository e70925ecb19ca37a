import sharp from 'sharp';
import { limits } from '@/lib/domain/limits';
import type { Asker } from '../pool/turns';
import { inTurn } from '../pool/turns';

// No image is decoded twice in a row, so the library's cache would only hold memory.
sharp.cache(false);

const LONGEST_SIDE = { thumb: 480, screen: 2000 };

// Phones write JPEGs that draw warnings and still show well.
const open = (content: Buffer) => sharp(content, { limitInputPixels: limits.imagePixels, failOn: 'truncated' });

/** Reads the header only. Undefined when there is none. */
export async function countPixels(content: Buffer): Promise<number | undefined> {
  const size = await sharp(content, { limitInputPixels: false, failOn: 'none' })
    .metadata()
    .catch(() => undefined);
  return size && size.width * size.height;
}

/** Like all decoding here, it belongs within a turn of the pool. */
export function canDecode(content: Buffer): Promise<boolean> {
  return open(content)
    .resize(32, 32, { fit: 'fill' })
    .raw()
    .toBuffer()
    .then(
      () => true,
      () => false,
    );
}

/** Turned as its EXIF tag says, and without that tag or the place where it was taken. */
export function uprightJpeg(content: Buffer, size: keyof typeof LONGEST_SIDE): Promise<Buffer> {
  const side = LONGEST_SIDE[size];
  return (
    open(content)
      .autoOrient()
      .resize(side, side, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' })
      // Optimising would hold the whole image in memory, to save a few percent.
      .jpeg({ quality: 80, optimiseCoding: false })
      .toBuffer()
  );
}

/** The same in a turn of its own, within which the image is read. */
export function resizeImage(read: () => Promise<Buffer>, size: keyof typeof LONGEST_SIDE, asker: Asker) {
  return inTurn('image', asker, async () => uprightJpeg(await read(), size));
}

/** On white, so that a dark logo also shows on a dark page. */
export function smallWebp(content: Buffer, box: { width: number; height: number }): Promise<Buffer> {
  return open(content)
    .autoOrient()
    .resize({ ...box, fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .webp()
    .toBuffer();
}
