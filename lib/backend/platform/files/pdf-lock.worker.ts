import { Pdf } from '../pdf/pdfium/document';
import type { Engine } from '../pdf/pdfium/engine';
import { servedWithPdfium } from '../pdf/pdfium/serve';

const countPages = (engine: Engine, content: Uint8Array) => Pdf.open(engine, content).pageCount;

export type CountPages = typeof countPages;

export default servedWithPdfium(countPages);
