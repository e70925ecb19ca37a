import { PDFDict, type PDFDocument, PDFName, type PDFPage } from '@cantoo/pdf-lib';
import { openPdf } from '../../platform/pdf/open-pdf';
import { page as margins, paper } from '../../platform/pdf/typesetter';
import type { Marker } from './id-copy-mark';
import type { Omission, PackDocument } from './order';

/** How many pages a document became, or why it became none. */
export type Outcome = number | Omission;

async function appendPhoto(pack: PDFDocument, jpeg: Uint8Array, mark?: Marker): Promise<Outcome> {
  // The library reads from the start of the underlying buffer, which may hold more than this photo.
  const photo = await pack.embedJpg(new Uint8Array(jpeg));
  const size = photo.scaleToFit(margins.width, paper.height - 2 * margins.top);
  const area = { ...size, x: (paper.width - size.width) / 2, y: paper.height - margins.top - size.height };
  const page = pack.addPage([paper.width, paper.height]);
  page.drawImage(photo, area);
  mark?.(page, area);
  return 1;
}

/** The pack goes out in the firm's name, so it carries none of an applicant's scripts, links or attached files. */
function dropActions({ node }: PDFPage): void {
  node.delete(PDFName.of('AA'));
  for (const reference of node.Annots()?.asArray() ?? []) {
    const annotation = node.context.lookup(reference);
    if (!(annotation instanceof PDFDict)) continue;
    for (const key of ['A', 'AA', 'FS', 'Dest', 'P', 'Parent']) annotation.delete(PDFName.of(key));
  }
}

async function appendPdf(pack: PDFDocument, content: Uint8Array, password?: string, mark?: Marker): Promise<Outcome> {
  const source = await openPdf(content, password);
  if (typeof source === 'string') return source;
  for (const page of source.getPages()) dropActions(page);
  const pages = await pack.copyPages(source, source.getPageIndices());
  for (const page of pages) mark?.(page, page.getCropBox());
  for (const page of pages) pack.addPage(page);
  return pages.length || 'damaged';
}

export async function appendDocument(pack: PDFDocument, document: PackDocument, mark?: Marker): Promise<Outcome> {
  const { kind, content, password } = document;
  if (typeof content === 'string') return content;
  const appended = kind === 'image' ? appendPhoto(pack, content, mark) : appendPdf(pack, content, password, mark);
  return appended.catch(() => 'damaged');
}
