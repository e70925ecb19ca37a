import { ApiError } from '@/lib/contract/errors';
import { type Omission, packTooLarge } from '@/lib/domain/bank-pack';
import { limits } from '@/lib/domain/limits';
import { readDocument } from '../../cases/documents/contents';
import { type CaseFile, turnsOf } from '../../cases/documents/stored-files';
import type { Context } from '../../platform/context';
import { errorCode } from '../../platform/failures';
import { type Bitmap, imageOf, measureImage } from '../../platform/files/images';
import { Unreadable } from '../../platform/files/unreadable';
import type { RenderPage } from '../../platform/pdf/pdf-page.worker';
import { withPdfium } from '../../platform/pdf/with-pdfium';
import { consuming } from '../../platform/pool/buffers';
import { askerOf } from '../../platform/pool/turns';
import { finishPicture, type Picture, picturesOfPhoto } from './pictures';
import type { PrintPdf } from './print-pdf.worker';

/** A4 at 200 dots to the inch. */
const PICTURE_PIXELS = 3_900_000;

/** Pages that became pictures can make a pack larger than its documents. */
const MOST_PREPARED_BYTES = limits.bankPackBytes * 1.25;

/** A document as it goes into a pack. Each page is a picture, or else the next page of `pdf`. */
export interface Prepared {
  pdf?: Uint8Array;
  pages: (Picture | 'copied')[];
}

interface Choices {
  password?: string;
  /** With it, every page becomes a picture that has it burnt in. */
  mark?: Bitmap;
}

export const tooLarge = () => new ApiError('too_large', packTooLarge, { errors: { files: [packTooLarge] } });

/** Throws once there is more than a pack may hold. */
export function weigh(documents: Prepared[]): number {
  const parts = documents.flatMap(({ pdf, pages }) => [pdf, ...pages.map((page) => page !== 'copied' && page.jpeg)]);
  const bytes = parts.reduce((sum, part) => sum + (part ? part.length : 0), 0);
  if (bytes > MOST_PREPARED_BYTES) throw tooLarge();
  return bytes;
}

const termsOf = (context: Context) => ({ asker: askerOf(context), fontsDir: context.settings.fontsDir });

const print = (context: Context, file: CaseFile, content: Buffer, password?: string) =>
  withPdfium<PrintPdf>('print-pdf', { content, password, turns: turnsOf(file) }, termsOf(context));

async function preparePdf(context: Context, file: CaseFile, content: Buffer, { password, mark }: Choices) {
  const { pdf, isCopied } = await print(context, file, content, password);
  const prepared: Prepared = { pdf: mark ? undefined : pdf, pages: [] };
  const terms = { ...termsOf(context), pixelCount: PICTURE_PIXELS };
  async function pictureOf(page: number): Promise<Picture> {
    const order = { content, password, page, degrees: turnsOf(file)[page] ?? 0, pixelCount: PICTURE_PIXELS };
    const { bitmap, size } = await withPdfium<RenderPage>('pdf-page', order, terms);
    if (!bitmap) throw new Unreadable('damaged');
    weigh([prepared]);
    return { jpeg: await consuming(bitmap, () => finishPicture(imageOf(bitmap), bitmap, mark)), paper: size };
  }
  for (const [index, asItIs] of isCopied.entries()) {
    prepared.pages.push(asItIs && !mark ? 'copied' : await pictureOf(index + 1));
  }
  return prepared;
}

/** What `use` makes of a document's bytes, or why it makes nothing. An outage is no fault of the document, and is thrown. */
async function reading<Result>(context: Context, file: CaseFile, use: (content: Buffer) => Promise<Result>) {
  if (file.kind === 'word') return 'word' satisfies Omission;
  try {
    return await consuming(await readDocument(context, file.id), use);
  } catch (error) {
    if (error instanceof Unreadable) return error.reason;
    if (errorCode(error) === 'ENOENT') return 'lost' satisfies Omission;
    throw error;
  }
}

/** Within a turn of the pool. */
export function prepare(context: Context, file: CaseFile, choices: Choices) {
  return reading(context, file, async (content): Promise<Prepared> => {
    if (file.kind === 'pdf') return preparePdf(context, file, content, choices);
    return { pages: await picturesOfPhoto(content, turnsOf(file)[1] ?? 0, askerOf(context), choices.mark) };
  });
}

/** Why `prepare` would give nothing. It spares decoding a photo, which was done when that was uploaded. */
export function obstacleTo(context: Context, file: CaseFile, choices: Choices) {
  return reading(context, file, async (content) => {
    await (file.kind === 'pdf' ? preparePdf(context, file, content, choices) : measureImage(content));
    return undefined;
  });
}
