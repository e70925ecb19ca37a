import { execFileSync } from 'node:child_process';
import sharp from 'sharp';
import { Pdf } from '../platform/pdf/pdfium/document';
import { startEngine } from '../platform/pdf/pdfium/engine';

/** A page as each of two unrelated readers draws it. Pages count from 1. */
export const readers = {
  Poppler: async (content, page) =>
    execFileSync('pdftoppm', ['-png', '-cropbox', '-r', '100', '-f', page, '-l', page, '-'], {
      input: content,
      maxBuffer: 2 ** 26,
      stdio: 'pipe',
    }),
  async PDFium(content, page) {
    const pdf = Pdf.open(await startEngine(2 ** 28), content);
    const { pixels, ...size } = pdf.withPage(page - 1, (shown) => shown.render(1_000_000));
    return sharp(pixels, { raw: { ...size, channels: 4 } })
      .png()
      .toBuffer();
  },
};

/** The colours of an image in a coarse grid, in which a word still shows and the smoothing of its letters does not. */
async function cellsOf(image, area) {
  const part = area ? sharp(image).extract(area) : sharp(image);
  const bytes = await part.removeAlpha().toColourspace('srgb').resize(60, 60, { fit: 'fill' }).raw().toBuffer();
  return Array.from({ length: 3600 }, (_, index) => [...bytes.subarray(3 * index, 3 * index + 3)]);
}

export async function countCells(image, test, area) {
  return (await cellsOf(image, area)).filter(test).length;
}

export const isInk = (colour) => Math.min(...colour) < 235;
export const isRed = ([red, green, blue]) => red > green + 15 && red > blue;

/** How many of the 3,600 cells differ visibly. */
export async function differences(one, other) {
  const cells = await cellsOf(other);
  return countCells(one, (colour, cell) => colour.some((value, at) => Math.abs(value - cells[cell][at]) > 30));
}

export async function shapeOf(image) {
  const { width, height } = await sharp(image).metadata();
  return Math.round((100 * width) / height) / 100;
}
