import { randomBytes } from 'node:crypto';
import { crc32 } from 'node:zlib';
import JsZip from 'jszip';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  bytesOf,
  canvas,
  compoundFile,
  docx,
  heic,
  named,
  pdf,
  pdfAfter,
  photo,
  streamedZip,
} from '../../testing/files';
import { type Firm, openFirm } from '../../testing/firm';

const TEN_MB = 10_485_760;
const DOCX = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';

let firm: Firm;
beforeAll(async () => {
  firm = await openFirm({ shared: true });
});
afterAll(() => firm.portal.close());

const send = (file, client = firm.applicant) =>
  client.attempt('POST /loans/upload-document', { file, query: { ref: 'SitiAminah' } });
const png = () => canvas().png().toBuffer();

async function pdfOfSize(size) {
  const content = await bytesOf(await pdf());
  return named('large.pdf', Buffer.concat([content, Buffer.alloc(size - content.length, ' ')]));
}

async function pngClaiming(width, height) {
  const content = await png();
  content.writeUInt32BE(width, 16);
  content.writeUInt32BE(height, 20);
  content.writeUInt32BE(crc32(content.subarray(12, 29)), 29);
  return named('huge.png', content);
}

async function zippedPdf() {
  const zip = new JsZip().file('statement.pdf', await bytesOf(await pdf()));
  return named('statement.pdf', await zip.generateAsync({ type: 'nodebuffer' }));
}

async function cutOffPhoto() {
  const noise = sharp(randomBytes(300 * 300 * 3), { raw: { width: 300, height: 300, channels: 3 } });
  return named('cut.jpg', (await noise.jpeg().toBuffer()).subarray(0, 20_000));
}

test.each([
  ['SCAN.PDF', 'application/pdf', () => pdf('SCAN.PDF')],
  ['really-png.jpg', 'image/png', async () => named('really-png.jpg', await png())],
  ['large.pdf', 'application/pdf', () => pdfOfSize(TEN_MB)],
  ['bom.pdf', 'application/pdf', () => pdfAfter('\ufeff\r\n', 'bom.pdf')],
  ['part.pdf', 'application/pdf', () => pdfAfter('--part\r\nContent-Type: application/pdf\r\n\r\n', 'part.pdf')],
  ['like-a-bitmap.pdf', 'application/pdf', () => pdfAfter('BMMB e-statement\n', 'like-a-bitmap.pdf')],
  ['binary.pdf', 'application/pdf', () => pdfAfter(Buffer.alloc(128), 'binary.pdf')],
  ['statement.aspx.pdf', 'application/pdf', () => pdf('statement.aspx')],
  ['scan 12.10.2026.pdf', 'application/pdf', () => pdf('scan 12.10.2026')],
  ['mykad.jpg', 'image/jpeg', () => photo('mykad.JFIF')],
  ['photo.html.jpg', 'image/jpeg', () => photo('photo.html')],
  ['converted.heic.jpg', 'image/jpeg', () => photo('converted.heic')],
  ['letter.docx', DOCX, () => docx()],
  ['streamed.docx', DOCX, () => streamedZip('streamed.docx')],
  ['surat.zip.docx', DOCX, () => streamedZip('surat.zip')],
  ['locked.docx', DOCX, () => compoundFile('locked.docx', 'EncryptedPackage')],
  ['old.docx.doc', 'application/msword', () => compoundFile('old.docx', 'WordDocument')],
  ['old.doc', 'application/msword', () => compoundFile('old.doc', 'WordDocument')],
  ['scan.jpg.pdf', 'application/pdf', () => pdf('scan.jpg')],
  ['blob.jpg', 'image/jpeg', () => photo('blob')],
  ['Devi A_P Raman 陈美玲.jpeg', 'image/jpeg', () => photo('Devi A/P Raman 陈美玲.jpeg')],
])('%s is accepted, and comes back whole as %s', async (name, mediaType, make) => {
  const file = await make();
  const { answer } = await send(file);
  expect(answer).toMatchObject({ name, size: file.size, locked: false });
  const { content, headers } = (await firm.applicant.open(answer.url)).answer;
  expect(content.equals(await bytesOf(file))).toBe(true);
  expect([headers.get('content-type'), headers.get('x-content-type-options')]).toEqual([mediaType, 'nosniff']);
});

test.each([
  ['a HEIC photo', 'file_heic', () => heic('IMG_1.HEIC')],
  ['a HEIC photo named .jpg', 'file_heic', () => heic('IMG_1.jpg')],
  ['an empty file', 'file_empty', () => named('empty.pdf', '')],
  ['a web page named .jpg', 'file_type', () => named('page.jpg', '<!doctype html><script>alert(1)</script>')],
  ['a drawing named .png', 'file_type', () => named('logo.png', '<svg xmlns="http://www.w3.org/2000/svg"/>')],
  ['a spreadsheet named .doc', 'file_type', () => compoundFile('sums.doc', 'Workbook')],
  ['a streamed workbook named .docx', 'file_type', () => streamedZip('sums.docx', ['xl/workbook.xml'])],
  ['a letter with macros', 'file_type', () => streamedZip('a.docx', ['word/document.xml', 'word/vbaProject.bin'])],
  ['a workbook with a password', 'file_type', () => compoundFile('sums.xlsx', 'EncryptedPackage')],
  ['a zip of a PDF', 'file_type', zippedPdf],
  ['a PDF that starts too late for a reader', 'file_type', () => pdfAfter('x'.repeat(1024), 'late.pdf')],
  ['a WebP named .jpg', 'file_type', async () => named('web.jpg', await canvas().webp().toBuffer())],
  ['a photo that was cut off', 'file_damaged', cutOffPhoto],
  ['a PDF that was cut off', 'file_damaged', async () => named('cut.pdf', (await pdf()).slice(0, 400))],
  ['121 megapixels', 'file_too_many_pixels', () => pngClaiming(11_000, 11_000)],
  ['one byte too many', 'file_too_large', () => pdfOfSize(TEN_MB + 1)],
])('%s is refused as %s', async (_, problem, make) => {
  const { status, answer } = await send(await make());
  expect([status, answer.problem]).toEqual([problem === 'file_too_large' ? 413 : 422, problem]);
  expect(answer.errors.file).toEqual([answer.message]);
});

test.each(['1.3', '1.7', '1.7ext3'])(
  'a PDF %s is locked by a password to open, not by a limit on printing',
  async (pdfVersion) => {
    const restricted = { pdfVersion, ownerPassword: 'bank', permissions: { printing: false } };
    const uploads = [
      await send(await pdf('a.pdf', { ...restricted, userPassword: '900101' })),
      await send(await pdf('b.pdf', restricted)),
    ];
    expect(uploads.map(({ answer }) => answer.locked)).toEqual([true, false]);
    const id = await firm.apply({ bank_statement: uploads.map(({ answer }) => answer.url) });
    expect((await firm.agent.read(id)).files.map((file) => file.locked)).toEqual([false, true, false]);
  },
);

test('a PDF that cannot be parsed is not called locked', async () => {
  const { answer } = await send(named('odd.pdf', `%PDF-1.4\n1 0 obj ${'['.repeat(50_000)} /Encrypt\n%%EOF`));
  expect(answer.locked).toBe(false);
});

test('a thumbnail is a small upright JPEG without EXIF', async () => {
  const sideways = await canvas({ width: 1200, height: 600 }).jpeg().withMetadata({ orientation: 6 }).toBuffer();
  const { url } = (await send(named('ic.jpg', sideways))).answer;
  const thumbnail = await sharp((await firm.applicant.open(url, { size: 'thumb' })).answer.content).metadata();
  expect([thumbnail.format, thumbnail.width, thumbnail.height, thumbnail.exif]).toEqual(['jpeg', 240, 480, undefined]);
  expect((await firm.applicant.open((await send(await pdf())).answer.url, { size: 'thumb' })).status).toBe(422);
});

test('a name stays text in the header', async () => {
  const { url } = (await send(await photo("Saa'diah; 陈😀.jpg"))).answer;
  expect((await firm.applicant.open(url, { download: 1 })).headers.get('content-disposition')).toBe(
    `attachment; filename="Saa_diah_ __.jpg"; filename*=UTF-8''Saa%27diah%3B%20%E9%99%88%F0%9F%98%80.jpg`,
  );
});

test('an address may send 600 files an hour, whatever becomes of them', async () => {
  const client = firm.portal.client({ address: '192.0.2.1' });
  for (let count = 0; count < 600; count++) expect((await send(named('empty.pdf', ''), client)).status).toBe(422);
  expect((await send(await photo(), client)).answer.message).toContain('600 uploads an hour');
});

test('an address may send 1 GB an hour', async () => {
  const client = firm.portal.client({ address: '192.0.2.2' });
  await send(named('counted.pdf', 'x'.repeat(12_345)), client);
  firm.portal.sql('update rate_windows set used = ? where used = 12345', 1024 ** 3 - 100);
  expect((await send(await photo(), client)).answer.message).toContain('1 GB of uploads an hour');
});
