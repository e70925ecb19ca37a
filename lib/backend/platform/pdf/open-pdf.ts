import { PDFDocument } from '@cantoo/pdf-lib';

/** A PDF that only restricts printing opens with the empty password. Call it in a thread: a file can stall it. */
export function openPdf(content: Uint8Array, password = ''): Promise<PDFDocument | 'locked' | 'damaged'> {
  return PDFDocument.load(content, { password, updateMetadata: false }).catch((error: Error) =>
    /password/i.test(error.message) ? 'locked' : 'damaged',
  );
}
