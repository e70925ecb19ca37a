import { extractText, getDocumentProxy } from 'unpdf';
import { expect, test } from 'vitest';
import { openFiles } from '../../platform/storage';
import { caseWith as addCase } from '../../testing/case-with';
import { docx, hugeInterlaced, named, pdf, photo } from '../../testing/files';
import { openFirm } from '../../testing/firm';
import { withoutWaiting } from '../../testing/impatience';
import { boundless, endless, statement } from '../../testing/pdf-kinds';

const caseWith = async (documents) => addCase(await openFirm(), documents);

async function pagesOf({ content }) {
  const { text } = await extractText(new Uint8Array(content));
  return text.map((page) => page.replace(/\s+/g, ' '));
}

test('the pack is the profile, a list of the documents, and the documents, with only ID copies marked', async () => {
  const { agent, params } = await caseWith({
    bank_statement: [await pdf('no-printing.pdf', { ownerPassword: 'bank', permissions: { printing: false } })],
    id_card: [await photo('陈美玲.jpg'), await pdf('scan.pdf')],
    pay_slip: [await photo('slip.jpg')],
  });
  const pack = await agent.call('GET /loans/{id}/bank-pack', { params, query: { bank: 'may bank' } });
  expect(pack.headers.get('content-disposition')).toBe(`attachment; filename="bank_pack_${params.id}.pdf"`);
  const pages = await pagesOf(pack);
  expect(pages[0]).toContain('Nurul Izzah binti Hamid');
  expect(pages[1]).toMatch(/陈美玲.jpg Page 3.*scan.pdf Page 4.*slip.jpg Page 5.*no-printing.pdf Page 6/);
  expect(pages[5]).toBe('Statement');
  const marked = pages.map((page) => page.includes('for loan application to Maybank only'));
  expect(marked).toEqual([false, false, true, true, false, false]);
});

test("the list warns of a letter in a file's or a lender's name that no font has", async () => {
  const { agent, params } = await caseWith({ pay_slip: [pdf('ሀ.pdf')] });
  const [, list] = await pagesOf(
    await agent.call('GET /loans/{id}/bank-pack', { params, query: { bank: 'Koperasi ក' } }),
  );
  expect(list).toContain('cannot be printed here (U+1780, U+1200)');
});

test('a document that cannot go in is told beforehand, named with the reason and not counted on the cover', async () => {
  const { portal, agent, params, ids } = await caseWith({
    pay_slip: [
      docx('letter.docx'),
      pdf('locked.pdf', { userPassword: '900101' }),
      named('broken.pdf', '%PDF-1.7\nnothing here\n%%EOF'),
      hugeInterlaced(),
      pdf('fine.pdf'),
    ],
    epf: [pdf('lost.pdf')],
  });
  const files = await openFiles(portal.settings);
  await files.delete(`${ids['lost.pdf']}.enc`);
  const leftOut = [
    ['letter.docx', 'word', 'a Word file'],
    ['locked.pdf', 'locked', 'locked with a password'],
    ['broken.pdf', 'damaged', 'the file is damaged'],
    ['huge.png', 'too_large', 'too large to be read'],
    ['lost.pdf', 'lost', 'the file could not be found'],
  ];
  expect((await agent.call('POST /loans/{id}/bank-pack/check', { params, body: {} })).data).toEqual(
    Object.fromEntries(leftOut.map(([name, reason]) => [ids[name], reason])),
  );
  const pages = await pagesOf(await agent.call('GET /loans/{id}/bank-pack', { params }));
  expect(pages).toHaveLength(4);
  for (const [name, , reason] of leftOut) expect(pages[1]).toContain(`${name} Left out: ${reason}`);
  expect(pages[1]).toContain('fine.pdf Page 4');
  expect(pages[0]).toMatch(/On file ID Card \(1\), Pay ?Slip \(1\)(?!,)/i);
});

test('a document that takes too long is never called damaged: the pack has to be asked for again', async () => {
  const { agent, params, ids } = await caseWith({ id_card: [endless({ isStamped: true })], epf: [statement(300)] });
  const files = ids['endless.pdf'];
  await withoutWaiting(30_000, async () => {
    expect(await agent.refused('GET /loans/{id}/bank-pack', { params })).toMatchObject({
      status: 504,
      message: 'endless.pdf took too long to read. Please try again, or make the pack without it.',
    });
    expect((await agent.call('POST /loans/{id}/bank-pack/check', { params, body: { files } })).data).toEqual({
      [files]: 'slow',
    });
  });
  const pack = await agent.call('GET /loans/{id}/bank-pack', { params, query: { files: ids['statement.pdf'] } });
  expect((await pagesOf(pack)).at(301)).toBe('Statement page 300');
});

test('a PDF that the portal cannot draw still goes in, where nothing on it has to become print', async () => {
  const { agent, params } = await caseWith({ epf: [boundless()] });
  const { content } = await agent.call('GET /loans/{id}/bank-pack', { params });
  const list = await (await getDocumentProxy(new Uint8Array(content))).getPage(2);
  expect((await list.getTextContent()).items.map(({ str }) => str).join('')).toMatch(/boundless.pdf\s*Page 4/);
});

test.each(['1.3', '1.5', '1.7', '1.7ext3'])(
  'a typed password opens a PDF %s, and is kept nowhere',
  async (pdfVersion) => {
    const locked = await pdf('locked.pdf', { userPassword: 'Rahsia-77', pdfVersion });
    const { portal, agent, params, ids } = await caseWith({ id_card: [await photo()], bank_statement: [locked] });
    const id = ids['locked.pdf'];
    const asking = (password) => ({ params, body: { files: id, passwords: { [id]: password } } });

    for (const key of ['POST /loans/{id}/bank-pack', 'POST /loans/{id}/bank-pack/check']) {
      expect((await agent.refused(key, asking('Rahsia-78'))).errors).toEqual({
        [`passwords.${id}`]: ['This password does not open locked.pdf'],
      });
    }
    expect((await pagesOf(await agent.call('POST /loans/{id}/bank-pack', asking('Rahsia-77')))).slice(2)).toEqual([
      'Statement',
    ]);
    expect(JSON.stringify([portal.logs, await portal.sql('select * from access_trail')])).not.toContain('Rahsia');
  },
);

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
