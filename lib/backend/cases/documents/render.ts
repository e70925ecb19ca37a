import { ApiError } from '@/lib/contract/errors';
import type { PreviewSize } from '@/lib/domain/documents';
import type { Context } from '../../platform/context';
import { MINUTE, SECOND } from '../../platform/durations';
import { imageOf, resizeImage, toJpeg } from '../../platform/files/images';
import { Unreadable } from '../../platform/files/unreadable';
import type { RenderPage } from '../../platform/pdf/pdf-page.worker';
import { withPdfium } from '../../platform/pdf/with-pdfium';
import { consuming } from '../../platform/pool/buffers';
import { askerOf, inTurn } from '../../platform/pool/turns';
import { readDocument } from './contents';
import type { FileRow } from './stored-files';

export interface View {
  size: PreviewSize;
  /** From 1. */
  page: number;
  degrees: number;
}

export interface Rendered {
  jpeg: Buffer;
  pageCount: number;
}

/** On A4, a screen's page has 140 dots to the inch and a zoomed one 225. */
const PAGE_PIXELS = { thumb: 160_000, screen: 1_900_000, zoom: 4_900_000 };

const TIME_LIMIT = { thumb: 10 * SECOND, screen: 20 * SECOND, zoom: 20 * SECOND };

/** Thumbnails load unasked, so one that hangs would hold up the others on every visit to its case. */
const slowThumbnails = new Set<string>();
const SLOW_THUMBNAIL_PAUSE = 10 * MINUTE;

const noSuchPage = (count: number) =>
  new ApiError('not_found', `This document has only ${count === 1 ? 'one page' : `${count} pages`}`);

async function renderPdf(context: Context, { id }: FileRow, { size, page, degrees }: View, password?: string) {
  const asker = askerOf(context);
  if (size === 'thumb' && slowThumbnails.has(id)) throw new Unreadable('slow');
  const pixelCount = PAGE_PIXELS[size];
  const terms = { asker, fontsDir: context.settings.fontsDir, pixelCount, milliseconds: TIME_LIMIT[size] };
  return inTurn('pdfPage', asker, async () => {
    const order = { content: await readDocument(context, id), password, page, degrees, pixelCount };
    const { bitmap, pageCount } = await consuming(order, () => withPdfium<RenderPage>('pdf-page', order, terms));
    if (!bitmap) throw noSuchPage(pageCount);
    return { jpeg: await consuming(bitmap, () => toJpeg(imageOf(bitmap))), pageCount };
  }).catch((error) => {
    if (size === 'thumb' && error instanceof Unreadable && error.reason === 'slow') {
      slowThumbnails.add(id);
      setTimeout(() => slowThumbnails.delete(id), SLOW_THUMBNAIL_PAUSE).unref();
    }
    throw error;
  });
}

/** A photo, or a page of a PDF, as a JPEG. */
export async function render(context: Context, file: FileRow, view: View, password?: string): Promise<Rendered> {
  if (file.kind === 'pdf') return renderPdf(context, file, view, password);
  if (view.page > 1) throw noSuchPage(1);
  const read = () => readDocument(context, file.id);
  return { jpeg: await resizeImage(read, view.size, askerOf(context), view.degrees), pageCount: 1 };
}
