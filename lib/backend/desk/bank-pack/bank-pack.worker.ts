import type { MessagePort } from 'node:worker_threads';
import { PDFDocument } from '@cantoo/pdf-lib';
import { drawProfile } from '../../cases/documents/profile/draw';
import { served } from '../../platform/pool/serve';
import { appendDocument } from './append';
import { drawContents, type Listed } from './contents';
import { markerFor } from './id-copy-mark';
import type { PackOrder, PackResult } from './order';

/** The profile and the list of documents, whose page numbers depend on how long the two are. */
async function drawFront({ fontsDir, profile }: PackOrder, listed: Listed[]): Promise<PDFDocument[]> {
  const cover = await PDFDocument.load(await drawProfile(fontsDir, profile));
  if (listed.length === 0) return [cover];
  const listOf = async (pages: number) =>
    PDFDocument.load(await drawContents(fontsDir, profile.id, listed, cover.getPageCount() + pages));
  const list = await listOf(1);
  return [cover, list.getPageCount() === 1 ? list : await listOf(list.getPageCount())];
}

/** Tells through the port which document it has reached. */
async function makePack(order: PackOrder, port: MessagePort): Promise<PackResult> {
  const { fontsDir, profile, documents, bank } = order;
  const pack = await PDFDocument.create({ updateMetadata: false });
  pack.setTitle(`Loan application, case #${profile.id}`);
  const mark = bank ? await markerFor(pack, fontsDir, bank) : undefined;

  const listed: Listed[] = [];
  for (const [index, document] of documents.entries()) {
    port.postMessage(index);
    const outcome = await appendDocument(pack, document, document.type === 'id_card' ? mark : undefined);
    listed.push({ ...document, outcome });
  }
  port.postMessage(documents.length);
  const wrongPasswords = listed.filter(({ outcome, password }) => outcome === 'locked' && password).map(({ id }) => id);
  if (wrongPasswords.length > 0) return { wrongPasswords };

  let position = 0;
  for (const part of await drawFront(order, listed)) {
    for (const page of await pack.copyPages(part, part.getPageIndices())) pack.insertPage(position++, page);
  }
  return { pdf: await pack.save({ objectsPerTick: Number.POSITIVE_INFINITY, updateFieldAppearances: false }) };
}

export type MakePack = typeof makePack;

export default served(makePack);
