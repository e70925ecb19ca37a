import { idCopyMark, type Omission } from '@/lib/domain/bank-pack';
import type { DocumentType } from '@/lib/domain/documents';
import { drawProfile, type Profile } from '../../cases/documents/profile/draw';
import { Pdf } from '../../platform/pdf/pdfium/document';
import type { Engine } from '../../platform/pdf/pdfium/engine';
import { servedWithPdfium } from '../../platform/pdf/pdfium/serve';
import { makePdf, page as margins, paper, small } from '../../platform/pdf/typesetter';
import { collectGarbage } from '../../platform/pool/garbage';
import { drawContents } from './contents';
import type { Picture } from './pictures';
import type { Prepared } from './prepare';

export interface PackDocument {
  name: string;
  type: DocumentType;
  outcome: Prepared | Omission;
}

export interface PackOrder {
  fontsDir: string;
  profile: Profile;
  documents: PackDocument[];
  bank?: string;
}

/** The profile, which counts only what is inside, and the list of documents, whose page numbers depend on both. */
async function appendFront(pack: Pdf, order: PackOrder): Promise<void> {
  const { fontsDir, profile, documents } = order;
  const inside = documents.filter(({ outcome }) => typeof outcome !== 'string').map(({ type }) => type);
  pack.append(Pdf.open(pack.engine, await drawProfile(fontsDir, { ...profile, documents: inside })));
  if (documents.length === 0) return;
  const listOf = async (pages: number) => Pdf.open(pack.engine, await drawContents(order, pack.pageCount + pages));
  const list = await listOf(1);
  pack.append(list.pageCount === 1 ? list : await listOf(list.pageCount));
}

/** On the second page of a PDF, since the first is always A4. `caption` is unseen, for searching and for screen readers. */
function drawPicture(fontsDir: string, { jpeg, paper: own, footnote }: Picture, caption?: string) {
  return makePdf(fontsDir, '', ({ pdf, set }) => {
    const { width, height } = own ?? paper;
    const image = Buffer.from(jpeg.buffer, jpeg.byteOffset, jpeg.length);
    pdf.addPage({ size: [width, height], margin: 0 });
    if (own) pdf.image(image, 0, 0, own);
    else
      pdf.image(image, margins.left, margins.top, { fit: [margins.width, height - 2 * margins.top], align: 'center' });
    if (footnote) set(footnote, { ...small, width, align: 'centre' }).draw(0, height - margins.top + 6);
    pdf.opacity(0);
    if (caption) set(caption, { width, size: 4 }).draw(0, 0);
  });
}

function appendAndClose(pack: Pdf, content: Uint8Array, indices?: number[], place?: number): void {
  const source = Pdf.open(pack.engine, content);
  pack.append(source, indices, place);
  source.close();
}

/** The copied pages go in together, to share their fonts. Each picture then takes its place among them. */
async function appendDocument(pack: Pdf, { fontsDir, bank }: PackOrder, { type, outcome }: PackDocument) {
  if (typeof outcome === 'string') return;
  const first = pack.pageCount;
  if (outcome.pdf) appendAndClose(pack, outcome.pdf);
  const caption = bank && type === 'id_card' ? idCopyMark(bank) : undefined;
  for (const [index, page] of outcome.pages.entries()) {
    if (page !== 'copied') appendAndClose(pack, await drawPicture(fontsDir, page, caption), [1], first + index);
  }
}

async function makePack(engine: Engine, order: PackOrder, step: () => void): Promise<Uint8Array[]> {
  const pack = Pdf.empty(engine);
  pack.setTitle(`Loan application, case #${order.profile.id}`);
  await appendFront(pack, order);
  // Each is let go once it is in, so that the saved pack takes the place of its documents in memory.
  while (order.documents.length > 0) {
    step();
    await appendDocument(pack, order, order.documents.shift() as PackDocument);
  }
  collectGarbage();
  return pack.save();
}

export type MakePack = typeof makePack;

export default servedWithPdfium(makePack);
