import type { Sharp } from 'sharp';
import { isLongPicture } from '@/lib/domain/documents';
import { type Bitmap, decodeImage, imageOf, measureImage, type Size, toJpeg } from '../../platform/files/images';
import type { Asker } from '../../platform/pool/turns';

/** A page of a pack that is one image. */
export interface Picture {
  jpeg: Uint8Array;
  /** In points, where it was a PDF's page. A photo is fitted to A4. */
  paper?: Size;
  /** Printed below it. */
  footnote?: string;
}

const PHOTO_SIDE = 2000;
/** A smaller picture is enlarged, or its mark could not be read. */
const MARKED_SIDE = 1200;
const MOST_MARKS = 12;

/** Heights are in widths. */
const strip = { pageHeight: 1.48, overlap: 0.06, mostPages: 60, mostWidth: 1240, mostPixels: 14_000_000 };

const scaled = ({ width, height }: Size, scale: number): Size => ({
  width: Math.max(1, Math.round(width * scale)),
  height: Math.max(1, Math.round(height * scale)),
});

/** The mark is repeated down the picture, since a card may lie anywhere on a scanned page. */
export async function finishPicture(image: Sharp, { width, height }: Size, mark?: Bitmap): Promise<Buffer> {
  if (!mark) return toJpeg(image);
  const size = scaled(mark, Math.min((width * 0.9) / mark.width, (height * 0.8) / mark.height));
  const input = await imageOf(mark)
    .resize({ ...size, fit: 'fill' })
    .raw()
    .toBuffer();
  const count = Math.min(Math.max(1, Math.floor(height / size.height)), MOST_MARKS);
  const marks = Array.from({ length: count }, (_, index) => ({
    input,
    raw: { ...size, channels: 4 as const },
    left: Math.round((width - size.width) / 2),
    top: Math.round(((index + 0.5) / count) * height - size.height / 2),
  }));
  return toJpeg(image.composite(marks));
}

/** Parts of equal height that overlap, so that a line which is cut on one page is whole on the next. */
function partsOf({ width, height }: Size) {
  const overlap = Math.round(width * strip.overlap);
  const count = Math.min(Math.ceil((height - overlap) / (width * strip.pageHeight - overlap)), strip.mostPages);
  const part = Math.ceil((height - overlap) / count) + overlap;
  const topOf = (index: number) => Math.min(index * (part - overlap), height - part);
  return Array.from({ length: count }, (_, index) => ({ left: 0, top: topOf(index), width, height: part }));
}

async function splitStrip(image: Sharp, size: Size, mark?: Bitmap): Promise<Picture[]> {
  const pixels = await image.toColourspace('srgb').ensureAlpha().raw().toBuffer();
  const pictures: Picture[] = [];
  const parts = partsOf(size);
  for (const [index, part] of parts.entries()) {
    // A bank must not count a transaction twice.
    const footnote = `Part ${index + 1} of ${parts.length} of one long picture. The parts overlap, so a line may show on two pages.`;
    pictures.push({ jpeg: await finishPicture(imageOf({ ...size, pixels }).extract(part), part, mark), footnote });
  }
  return pictures;
}

/** One page, or several for a long screenshot. */
export async function picturesOfPhoto(content: Buffer, degrees: number, asker: Asker, mark?: Bitmap) {
  const stored = await measureImage(content);
  const turned = ({ width, height }: Size) => (degrees % 180 ? { width: height, height: width } : { width, height });
  const { width, height } = turned(stored);
  const isStrip = isLongPicture({ width, height });
  const longSide = Math.max(width, height);
  const scale = isStrip
    ? Math.min(1, strip.mostWidth / width, Math.sqrt(strip.mostPixels / (width * height)))
    : Math.min(PHOTO_SIDE / longSide, Math.max(1, mark ? MARKED_SIDE / longSide : 0));
  const size = scaled({ width, height }, scale);

  return decodeImage(content, { asker, resultPixels: size.width * size.height }, async (image): Promise<Picture[]> => {
    const upright = image.resize({ ...turned(size), fit: 'fill' }).rotate(degrees);
    return isStrip ? splitStrip(upright, size, mark) : [{ jpeg: await finishPicture(upright, size, mark) }];
  });
}
