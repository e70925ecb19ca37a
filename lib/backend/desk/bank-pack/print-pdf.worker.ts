import type { PageTurns } from '@/lib/domain/documents';
import type { Bitmap } from '../../platform/files/images';
import { Pdf } from '../../platform/pdf/pdfium/document';
import type { Engine } from '../../platform/pdf/pdfium/engine';
import { servedWithPdfium } from '../../platform/pdf/pdfium/serve';

interface PrintOrder {
  content: Uint8Array;
  password?: string;
  turns: PageTurns;
}

/** Enough to show a word of small print. */
const COMPARED_PIXELS = 250_000;
/** Of 255. Less than this is how the edge of a letter was smoothed. */
const VISIBLE_DIFFERENCE = 24;

const looksAlike = (one: Bitmap, other: Bitmap) =>
  one.width === other.width &&
  one.height === other.height &&
  one.pixels.every((value, index) => Math.abs(value - (other.pixels[index] ?? 0)) < VISIBLE_DIFFERENCE);

function copyOf(source: Pdf, indices?: number[]): Buffer {
  const copy = Pdf.empty(source.engine).append(source, indices);
  const saved = Buffer.concat(copy.save());
  copy.close();
  return saved;
}

/** Turns a page's fields and stamps into print, and says whether a copy of it then looks the same and does nothing. */
function makeCopyable(source: Pdf, index: number, hasLayers: boolean): boolean {
  const original = source.withPage(index, (page) => {
    if (page.hasActions) return 'active';
    const isAnnotated = page.keepVisibleAnnotations();
    if (!isAnnotated && !hasLayers) return 'plain';
    const look = page.render(COMPARED_PIXELS);
    if (isAnnotated) page.flatten();
    return look;
  });
  if (typeof original === 'string') return original === 'plain';
  // Which layers are hidden is a setting of the file, and no copied page takes it along.
  const trial = Pdf.empty(source.engine).append(source, [index]);
  const isAlike = trial.withPage(
    0,
    (page) => !page.keepVisibleAnnotations() && looksAlike(original, page.render(COMPARED_PIXELS)),
  );
  trial.close();
  return isAlike;
}

/** A PDF of those pages that can go into a pack as they are. Each of the others has to go as a picture. */
function printPdf(engine: Engine, { content, password, turns }: PrintOrder, step: () => void) {
  const source = Pdf.open(engine, content, password);
  const indices = source.pageIndices;
  for (const index of indices) {
    const degrees = turns[index + 1];
    if (degrees) source.withPage(index, (page) => page.turn(degrees));
  }

  // In a saved copy every key can be found. Most files have none of these, and so no page of theirs need be drawn.
  const whole = copyOf(source);
  const holds = (...keys: string[]) => keys.some((key) => whole.includes(key));
  const hasLayers = holds('/Type/OCG', '/Type/OCMD') || Buffer.from(content.buffer).includes('/OCProperties');
  if (!hasLayers && !holds('/Annots', '/AA<<', '/AA ')) return { pdf: whole, isCopied: indices.map(() => true) };

  const isCopied = indices.map((index) => {
    step();
    return makeCopyable(source, index, hasLayers);
  });
  const copied = indices.filter((index) => isCopied[index]);
  return { pdf: copied.length > 0 ? copyOf(source, copied) : undefined, isCopied };
}

export type PrintPdf = typeof printPdf;

export default servedWithPdfium(printPdf);
