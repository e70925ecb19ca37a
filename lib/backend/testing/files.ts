import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import JsZip from 'jszip';
import PdfDocument from 'pdfkit';
import sharp from 'sharp';

export const named = (name, content) => new File([content], name);

export const bytesOf = async (file) => Buffer.from(await file.arrayBuffer());

export function canvas({ width = 64, height = 40, background = 'teal' } = {}) {
  return sharp({ create: { width, height, channels: 3, background }, limitInputPixels: false });
}

export async function photo(name = 'image.jpg', options = {}) {
  return named(name, await canvas(options).jpeg().toBuffer());
}

export async function pdf(name = 'statement.pdf', options = {}) {
  const document = new PdfDocument(options);
  document.text('Statement').end();
  return named(name, await buffer(document));
}

export async function docx(name = 'letter.docx') {
  const type = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml';
  const zip = new JsZip()
    .file('[Content_Types].xml', `<Types><Override PartName="/word/document.xml" ContentType="${type}"/></Types>`)
    .file('word/document.xml', '<w:document/>');
  return named(name, await zip.generateAsync({ type: 'nodebuffer' }));
}

/** As an online editor writes one: no sizes before the parts, a scan of over 1 MB, and the content types last. */
export async function streamedZip(name, parts = ['word/document.xml']) {
  const zip = new JsZip().file('media/scan.png', randomBytes(1_200_000));
  for (const part of [...parts, '[Content_Types].xml']) zip.file(part, '<part/>');
  return named(name, await zip.generateAsync({ type: 'nodebuffer', streamFiles: true, compression: 'DEFLATE' }));
}

export const pdfAfter = async (prefix, name) => new File([prefix, await pdf()], name);

/** The header of an old Office file, and the name of one stream in it. */
export function compoundFile(name, stream) {
  const content = Buffer.alloc(2048);
  content.write('d0cf11e0a1b11ae1', 'hex');
  content.write(stream, 1152, 'utf16le');
  return named(name, content);
}

export function heic(name) {
  return named(name, Buffer.concat([Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1'), Buffer.alloc(200)]));
}

/** 42 megapixels, which a decoder would have to hold all at once. */
export async function hugeInterlaced(name = 'huge.png') {
  const image = canvas({ width: 7000, height: 6000 }).png({ progressive: true, compressionLevel: 1 });
  return named(name, await image.toBuffer());
}
