import { buffer as collect } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import sharp from 'sharp';

/** In the shape that `setInputFiles` and a multipart request take. */
export const asFile = (name, buffer, mimeType = 'application/octet-stream') => ({ name, mimeType, buffer });

export async function smallPhoto(name = 'image.jpg', background = '#9ec3e6', format = 'jpeg') {
  const image = sharp({ create: { width: 640, height: 400, channels: 3, background } });
  return asFile(name, await image.toFormat(format).toBuffer(), `image/${format}`);
}

export const damagedPdf = (name = 'broken.pdf') => asFile(name, Buffer.from('%PDF-1.7\nnothing here\n%%EOF'));

/** 12 MP of sensor noise, with a card that has a red corner at its top left and a band of 8 px stripes. */
export async function cameraPhoto({ orientation = 1, quality = 92 } = {}) {
  const stripes = Array.from({ length: 100 }, (_, i) => `<rect x="${1200 + i * 16}" y="1400" width="8" height="200"/>`);
  const card = `<svg width="4000" height="3000">
    <rect x="600" y="600" width="2800" height="1800" rx="90" fill="#b9d7f0" opacity="0.8"/>
    <rect width="500" height="500" fill="red"/><rect x="1100" y="1350" width="1800" height="300" fill="white"/>
    <text x="800" y="1000" font-size="160">900101-14-5678</text>${stripes.join('')}</svg>`;
  const noise = { type: 'gaussian', mean: 140, sigma: 14 };
  // Noise is slow to make, and a JPEG is no smaller for repeating it.
  const patch = sharp({ create: { width: 1000, height: 500, channels: 3, noise } }).png({ compressionLevel: 0 });
  const photo = sharp(await patch.toBuffer())
    .extend({ right: 3000, bottom: 2500, extendWith: 'repeat' })
    .composite([{ input: Buffer.from(card) }])
    .withMetadata({ orientation })
    .jpeg({ quality, chromaSubsampling: '4:4:4' });
  return asFile('IMG_2041.jpg', await photo.toBuffer(), 'image/jpeg');
}

/** `options` are pdfkit's, such as `userPassword`. With `size` it is padded to exactly that many bytes. */
export async function pdf(name = 'payslip.pdf', { size = 0, pages = 1, ...options } = {}) {
  const document = new PDFDocument(options);
  document.text('Salary for November');
  for (let page = 2; page <= pages; page++) document.addPage().text(`Page ${page}`);
  document.end();
  const content = await collect(document);
  const padding = Buffer.alloc(Math.max(0, size - content.length), '\n');
  return asFile(name, Buffer.concat([content, padding]), 'application/pdf');
}
