import { degrees, PDFDocument } from '@cantoo/pdf-lib';
import { extractImages, extractText, getDocumentProxy } from 'unpdf';
import { expect, test } from 'vitest';
import { bytesOf, canvas, docx, named, pdf, photo } from '../../testing/files';
import { openFirm } from '../../testing/firm';

async function caseWith(documents) {
  const firm = await openFirm();
  const ids = {};
  const urls = {};
  for (const [type, files] of Object.entries(documents)) {
    urls[type] = [];
    for (const file of files) {
      const { url } = await firm.applicant.upload(file, 'SitiAminah');
      urls[type].push(url);
      ids[file.name] = url.split('/').at(-1);
    }
  }
  return { ...firm, ids, params: { id: await firm.apply(urls) } };
}

async function pagesOf({ content }) {
  const { text } = await extractText(new Uint8Array(content));
  return text.map((page) => page.replace(/\s+/g, ' '));
}

test('the pack is the profile, a list of the documents, and the documents, with only ID copies marked', async () => {
  const sideways = canvas({ width: 400, height: 200 }).withMetadata({ orientation: 6 }).jpeg();
  const { agent, params } = await caseWith({
    bank_statement: [await pdf('no-printing.pdf', { ownerPassword: 'bank', permissions: { printing: false } })],
    id_card: [named('陈美玲.jpg', await sideways.toBuffer()), await pdf('scan.pdf')],
    pay_slip: [await photo('slip.jpg')],
  });
  const pack = await agent.call('GET /loans/{id}/bank-pack', { params, query: { bank: 'Maybank' } });
  expect(pack.headers.get('content-disposition')).toBe(`attachment; filename="bank_pack_${params.id}.pdf"`);
  const pages = await pagesOf(pack);
  expect(pages[0]).toContain('Nurul Izzah binti Hamid');
  expect(pages[1]).toMatch(/陈美玲.jpg Page 3.*scan.pdf Page 4.*slip.jpg Page 5.*no-printing.pdf Page 6/);
  expect(pages[5]).toBe('Statement');
  const marked = pages.map((page) => page.includes('for loan application to Maybank only'));
  expect(marked).toEqual([false, false, true, true, false, false]);
  expect(await extractImages(await getDocumentProxy(new Uint8Array(pack.content)), 3)).toMatchObject([
    { width: 200, height: 400 },
  ]);
});

test('a document that cannot go in is named with the reason, and the pack is still made', async () => {
  const { agent, params } = await caseWith({
    id_card: [await photo()],
    pay_slip: [
      await docx('letter.docx'),
      await pdf('locked.pdf', { userPassword: '900101' }),
      named('broken.pdf', '%PDF-1.7\nnothing here\n%%EOF'),
      await pdf('fine.pdf'),
    ],
  });
  const pages = await pagesOf(await agent.call('GET /loans/{id}/bank-pack', { params }));
  expect(pages).toHaveLength(4);
  for (const row of [
    'letter.docx Left out: a Word file',
    'locked.pdf Left out: locked with a password',
    'broken.pdf Left out: the file is damaged',
    'fine.pdf Page 4',
  ]) {
    expect(pages[1]).toContain(row);
  }
});

test.each(['1.3', '1.5', '1.7', '1.7ext3'])(
  'a typed password opens a PDF %s, and is kept nowhere',
  async (pdfVersion) => {
    const locked = await pdf('locked.pdf', { userPassword: 'Rahsia-77', pdfVersion });
    const { portal, agent, params, ids } = await caseWith({ id_card: [await photo()], bank_statement: [locked] });
    const id = ids['locked.pdf'];
    const asking = (password) => ({ params, body: { files: id, passwords: { [id]: password } } });

    expect((await agent.refused('POST /loans/{id}/bank-pack', asking('Rahsia-78'))).errors).toEqual({
      [`passwords.${id}`]: ['This password does not open locked.pdf'],
    });
    expect((await pagesOf(await agent.call('POST /loans/{id}/bank-pack', asking('Rahsia-77')))).slice(2)).toEqual([
      'Statement',
    ]);
    expect(JSON.stringify([portal.logs, await portal.sql('select * from access_trail')])).not.toContain('Rahsia');
  },
);

test("a PDF's links and scripts stay behind, and a turned page stays turned", async () => {
  const source = await PDFDocument.load(await bytesOf(await pdf()));
  const page = source.getPage(0);
  page.setRotation(degrees(90));
  const link = { Type: 'Annot', Subtype: 'Link', Rect: [0, 0, 99, 99], A: { S: 'Named', N: 'Print' } };
  page.node.addAnnot(source.context.register(source.context.obj(link)));
  const { agent, params } = await caseWith({ id_card: [named('scan.pdf', await source.save())] });

  const { content } = await agent.call('GET /loans/{id}/bank-pack', { params });
  const packed = await (await getDocumentProxy(new Uint8Array(content))).getPage(3);
  expect([packed.rotate, (await packed.getAnnotations()).map(({ action }) => action)]).toEqual([90, [undefined]]);
});

test("a long list keeps its page numbers right, and another case's document cannot be chosen", async () => {
  const photos = (type) => Promise.all(Array.from({ length: 20 }, (_, index) => photo(`${type}-${index}.jpg`)));
  const { agent, applicant, params } = await caseWith({ id_card: await photos('id'), epf: await photos('epf') });
  const pages = await pagesOf(await agent.call('GET /loans/{id}/bank-pack', { params }));
  expect(pages).toHaveLength(43);
  expect(pages[1]).toContain('id-0.jpg Page 4');
  expect(pages[2]).toContain('epf-19.jpg Page 43');

  const files = (await applicant.upload(await photo(), 'SitiAminah')).url.split('/').at(-1);
  expect((await agent.refused('GET /loans/{id}/bank-pack', { params, query: { files } })).status).toBe(422);
});

test('more than the limit is refused before anything is read', async () => {
  const { portal, agent, params } = await caseWith({ id_card: [await pdf()] });
  await portal.sql('update files set size = 62914561');
  expect((await agent.refused('GET /loans/{id}/bank-pack', { params })).message).toContain('more than 60 MB');
});
