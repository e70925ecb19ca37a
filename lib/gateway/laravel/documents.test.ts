import JsZip from 'jszip';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { bytesOf, named, pdf, pdfAfter, photo, streamedZip } from '@/lib/backend/testing/files';
import { openAdapter } from './testing/adapter';
import { captured } from './testing/captured';
import { listen } from './testing/listen';
import { oldCase } from './testing/records';

const PAGE = '<!doctype html><script>alert(1)</script>';

async function startFileServer(content) {
  const seen = [];
  const server = await listen((request) => {
    seen.push(Object.fromEntries(request.headers));
    return new Response(content);
  });
  onTestFinished(server.stop);
  return { ...server, seen };
}

async function linkTo({ laravel, master }, url) {
  laravel.loans[0].epf = [url];
  return (await master.read(1)).epf[0];
}

test("a case's file opens through the portal, in three sizes, and its link tells no address", async () => {
  const adapter = await openAdapter();
  const { master, laravel } = adapter;
  const content = await bytesOf(await photo('', { width: 3000, height: 1500 }));
  const link = await linkTo(adapter, laravel.store('陈美玲 IC.jpg', content));
  const loan = await master.read(1);
  expect(loan.files).toEqual([
    { type: 'epf', url: link, name: '陈美玲 IC.jpg', kind: 'image', size: null, locked: false },
  ]);
  expect(JSON.stringify(loan)).not.toContain('127.0.0.1');

  const { answer, headers } = await master.open(link);
  expect(answer.content.equals(content)).toBe(true);
  expect([headers.get('content-type'), headers.get('content-disposition').split(';')[0]]).toEqual([
    'image/jpeg',
    'inline',
  ]);
  for (const [size, width] of [
    ['thumb', 480],
    ['screen', 2000],
  ]) {
    expect((await sharp((await master.open(link, { size })).answer.content).metadata()).width).toBe(width);
  }
  expect((await master.open(link, { download: 1 })).headers.get('content-disposition')).toMatch(/^attachment/);
  expect(laravel.received('GET /loans/{id}')).toHaveLength(2);
});

test('only those who may see the case can open its file, and no link can be made up', async () => {
  const adapter = await openAdapter();
  const { laravel, logIn, applicant, master } = adapter;
  const link = await linkTo(adapter, laravel.store('a.pdf', await bytesOf(await pdf())));
  laravel.loans.push(oldCase(2, { epf: laravel.loans[0].epf }));
  const attempts = [
    (await logIn('agent')).open(link),
    (await logIn('agent2')).open(link),
    applicant.open(link),
    master.open(link.replace('/1.', '/2.')),
    master.open(Buffer.from(JSON.stringify([laravel.loans[0].epf[0], ''])).toString('base64url')),
  ];
  expect((await Promise.all(attempts)).map(({ status }) => status)).toEqual([200, 404, 404, 404, 404]);
  for (const id_card of [[link], [laravel.loans[0].epf[0]]]) {
    expect(Object.keys((await master.edit(2, { id_card })).answer.errors)).toEqual(['id_card']);
  }
});

test('an upload opens for its uploader alone, and is saved under the URL that the backend gave', async () => {
  const { applicant, master, client, logIn, laravel } = await openAdapter();
  const theirs = await applicant.upload(await photo(), 'SitiAminah');
  const ours = await master.upload(await pdf('locked.pdf', { userPassword: 'x' }));
  expect(ours).toMatchObject({ name: 'locked.pdf', kind: 'pdf', locked: true });
  const attempts = [
    applicant.open(theirs.url),
    master.open(ours.url),
    client({ visitor: 'another' }).open(theirs.url),
    client().open(theirs.url),
    (await logIn('agent')).open(ours.url),
  ];
  expect((await Promise.all(attempts)).map(({ status }) => status)).toEqual([200, 200, 404, 404, 404]);
  await master.edit(1, { epf: [ours.url] });
  expect(laravel.loans[0].epf).toEqual([`${laravel.origin}/storage/2/locked.pdf`]);
});

test('the backend gets an upload under a name that fits its content', async () => {
  const { master, laravel } = await openAdapter();
  const files = [await photo('mykad.jfif'), await pdfAfter('--part\r\n', '12.10.2026'), await streamedZip('surat')];
  const epf = [];
  for (const file of files) epf.push((await master.upload(file)).url);
  await master.edit(1, { epf });
  expect(laravel.loans[0].epf.map((url) => url.split('/').at(-1))).toEqual([
    'mykad.jpg',
    '12.10.2026.pdf',
    'surat.docx',
  ]);
});

test.each([
  ['mykad.jfif', 'mykad.jpg', 'image/jpeg', () => photo()],
  ['scan', 'scan.pdf', 'application/pdf', () => pdfAfter('--part\r\n', '')],
])('%s, which the backend already holds, is downloaded as %s', async (held, name, mediaType, make) => {
  const adapter = await openAdapter();
  const link = await linkTo(adapter, adapter.laravel.store(held, await bytesOf(await make())));
  const { headers } = await adapter.master.open(link, { download: 1 });
  expect(headers.get('content-disposition')).toContain(`filename="${name}"`);
  expect(headers.get('content-type')).toBe(mediaType);
});

test('the backend gets no upload from a stranger, and no web page named as a photo', async () => {
  const { applicant, laravel } = await openAdapter();
  const codeFor = async (file, ref) =>
    (await applicant.refused('POST /loans/upload-document', { file, query: { ref } })).code;
  expect(await codeFor(await photo())).toBe('unauthenticated');
  expect(await codeFor(await photo(), 'Nobody')).toBe('invalid_referral');
  expect(await codeFor(named('page.jpg', PAGE), 'SitiAminah')).toBe('invalid');
  expect(laravel.files.size).toBe(0);
});

test('an upload path that wants a login does not send the applicant to the login page', async () => {
  const { applicant, faults } = await openAdapter({ publicUploadPath: '/loans/upload-document' });
  const call = { file: await photo(), query: { ref: 'SitiAminah' } };
  expect((await applicant.refused('POST /loans/upload-document', call)).code).toBe('bad_backend');
  expect(faults).toMatchObject([{ call: 'POST /loans/upload-document', reason: 'wants a login, and must be public' }]);
});

test('a listed origin is fetched without the token, and any other never, not even after a redirect', async () => {
  const content = await bytesOf(await pdf());
  const [listed, other] = [await startFileServer(content), await startFileServer(content)];
  const adapter = await openAdapter({ fileOrigins: [listed.origin] });
  const { master, laravel, faults } = adapter;
  laravel.answers['GET /storage/to-listed'] = () => Response.redirect(`${listed.origin}/a.pdf`);
  laravel.answers['GET /storage/to-other'] = () => Response.redirect(`${other.origin}/a.pdf`);
  laravel.answers['GET /storage/round'] = ({ url }) => Response.redirect(url);
  const statusOf = async (url) => (await master.open(await linkTo(adapter, url))).status;

  for (const url of [`${listed.origin}/a.pdf`, '/storage/to-listed']) expect(await statusOf(url)).toBe(200);
  expect(laravel.received('GET /storage/to-listed')[0].token).toBe(master.token);
  expect(listed.seen.map((headers) => headers.authorization)).toEqual([undefined, undefined]);

  const elsewhere = [
    `${other.origin}/a.pdf`,
    `${other.origin.replace('http:', '')}/a.pdf`,
    `${other.origin.replace('//', '//127.0.0.1@')}/a.pdf`,
    `blob:${listed.origin}/a.pdf`,
    '/storage/to-other',
    '/storage/round',
  ];
  for (const url of elsewhere) expect(await statusOf(url), url).toBe(502);
  expect(other.seen).toEqual([]);
  expect(faults[0].reason).toContain(`${other.origin}, which is not in LOAN_API_FILE_ORIGINS`);
});

test('a file that could run as a page is never shown', async () => {
  const adapter = await openAdapter();
  const { master, laravel } = adapter;
  const drawing = await linkTo(
    adapter,
    laravel.store('a.png', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 'image/svg+xml'),
  );
  const { headers } = await master.open(drawing);
  expect([headers.get('content-type'), headers.get('content-disposition')]).toEqual([
    'application/octet-stream',
    'attachment; filename="a.png"',
  ]);
  expect((await master.open(drawing, { size: 'thumb' })).status).toBe(422);
  expect((await master.open(await linkTo(adapter, laravel.store('b.jpg', PAGE, 'text/html')))).status).toBe(502);
});

test("a file that is gone, or behind another login, is not found and does not end one's own", async () => {
  const adapter = await openAdapter();
  adapter.laravel.answers['GET /storage/private'] = () => captured('401');
  for (const url of ['/storage/gone', '/storage/private']) {
    expect((await adapter.master.open(await linkTo(adapter, url))).status).toBe(404);
  }
  await adapter.master.call('GET /me');
});

test('a signed URL that is new at each read stays one file', async () => {
  const { master, laravel } = await openAdapter();
  const signed = (signature) => [`https://files.example/a.pdf?X-Amz-Date=${signature}&X-Amz-Signature=${signature}`];
  laravel.loans[0].epf = signed(1);
  const read = await master.read(1);
  laravel.loans[0].epf = signed(2);
  expect((await master.edit(1, read)).status).toBe(200);
  expect(laravel.loans[0].epf).toEqual(signed(2));
});

test('the profile, the zip and the export are passed on under their names, and a page in their place is not', async () => {
  const { master, laravel } = await openAdapter();
  laravel.loans[0].epf = [laravel.store('a.pdf', 'content')];
  const params = { id: 1 };
  const profile = await master.call('GET /loan/{id}/pdf', { params });
  const zip = await master.call('GET /loans/{id}/download-document', {
    params,
    query: { type: 'epf', turned_down: 0 },
  });
  const sheet = await master.call('GET /loans/toExcel', { query: { status_group: 'total_loans', branch: '2' } });
  expect([profile, sheet].map(({ headers }) => headers.get('content-disposition'))).toEqual([
    'attachment; filename="loan_case_1.pdf"',
    'attachment; filename="users.xlsx"',
  ]);
  expect(await (await JsZip.loadAsync(zip.content)).file('a.pdf').async('text')).toBe('content');
  laravel.answers['GET /loan/{id}/pdf'] = () => new Response(PAGE);
  expect((await master.refused('GET /loan/{id}/pdf', { params })).code).toBe('bad_backend');
});
