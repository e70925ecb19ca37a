import { Pdf } from './pdfium/document';
import type { Engine } from './pdfium/engine';
import { servedWithPdfium } from './pdfium/serve';

interface PageOrder {
  content: Uint8Array;
  password?: string;
  /** From 1. */
  page: number;
  degrees: number;
  pixelCount: number;
}

/** Past the last page, there is only the count. */
function renderPage(engine: Engine, { content, password, page, degrees, pixelCount }: PageOrder) {
  const pdf = Pdf.open(engine, content, password);
  const { pageCount } = pdf;
  if (page > pageCount) return { pageCount, size: undefined, bitmap: undefined };
  return pdf.withPage(page - 1, (shown) => {
    shown.turn(degrees);
    shown.keepVisibleAnnotations();
    return { pageCount, size: shown.size, bitmap: shown.render(pixelCount) };
  });
}

export type RenderPage = typeof renderPage;

export default servedWithPdfium(renderPage);
