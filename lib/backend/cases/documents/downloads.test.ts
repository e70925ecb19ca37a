import JsZip from 'jszip';
import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { caseWith } from '../../testing/case-with';
import { bytesOf, pdf, photo } from '../../testing/files';
import { openFirm } from '../../testing/firm';

async function readProfile(user, id) {
  const { content, headers } = await user.call('GET /loan/{id}/pdf', { params: { id } });
  expect(headers.get('content-disposition')).toBe(`attachment; filename="loan_case_${id}.pdf"`);
  const { text, totalPages } = await extractText(new Uint8Array(content), { mergePages: true });
  return { text: text.replace(/\s+/g, ' '), totalPages };
}

test('the zip holds the files of one type, with repeated names numbered', async () => {
  const { applicant, agent, apply } = await openFirm();
  const photos = [await photo('image.jpg'), await photo('image.jpg', { background: 'red' }), await photo('陈美玲.jpg')];
  const pay_slip = [];
  for (const file of photos) pay_slip.push((await applicant.upload(file, 'SitiAminah')).url);
  const params = { id: await apply({ pay_slip }) };

  const { content } = await agent.call('GET /loans/{id}/download-document', { params, query: { type: 'pay_slip' } });
  const entries = Object.values((await JsZip.loadAsync(content, { checkCRC32: true })).files);
  expect(entries.map((entry) => entry.name)).toEqual(['image.jpg', 'image (2).jpg', '陈美玲.jpg']);
  expect(await Promise.all(entries.map((entry) => entry.async('nodebuffer')))).toEqual(
    await Promise.all(photos.map(bytesOf)),
  );
  const none = await agent.refused('GET /loans/{id}/download-document', { params, query: { type: 'epf' } });
  expect(none.message).toBe('This case has no files under EPF document');
});

test('a zip leaves out turned-down files only when it is asked to', async () => {
  const { agent, params, ids } = await caseWith(await openFirm(), { epf: [photo('blurred.jpg'), pdf('clear.pdf')] });
  const turnDown = (name) =>
    agent.call('POST /loans/{id}/turn-down', {
      params,
      body: { url: `/api/documents/${ids[name]}`, reason: 'Blurred' },
    });
  const zip = (query) =>
    agent.attempt('GET /loans/{id}/download-document', { params, query: { type: 'epf', ...query } });
  const namesIn = async (query) => Object.keys((await JsZip.loadAsync((await zip(query)).answer.content)).files);

  await turnDown('blurred.jpg');
  expect([await namesIn(), await namesIn({ turned_down: 0 })]).toEqual([['blurred.jpg', 'clear.pdf'], ['clear.pdf']]);
  await turnDown('clear.pdf');
  expect((await zip({ turned_down: 0 })).status).toBe(404);
});

test('a zip whose file cannot be read breaks off instead of passing for whole', async () => {
  const { portal, agent, apply } = await openFirm();
  const id = await apply();
  await portal.loseFiles();
  const response = await agent.send('GET', `/loans/${id}/download-document?type=id_card`);
  await expect(response.arrayBuffer()).rejects.toThrow();
  expect(portal.logs.splice(0)).toMatchObject([{ msg: 'download failed', requestId: 'request-1' }]);
});

test("the profile is one page with the applicant's details, and without the firm's fee or notes", async () => {
  const { master, apply } = await openFirm();
  const id = await apply({
    customer_name: 'Tan Mei Ling 陈美玲',
    customer_id_card_no: '900101145678',
    mother_name: 'கமலா',
    emergency_contact_name: "Saa'diah A/P <script> 😀",
  });
  await master.edit(id, { fee_collected: '4321' });
  await master.note(id, 'Haggles');
  const { text, totalPages } = await readProfile(master, id);
  expect(totalPages).toBe(1);
  for (const part of ['Teguh Advisory', '陈美玲', 'கமலா', "Saa'diah A/P <script>", '900101-14-5678', '012-345 6789']) {
    expect(text).toContain(part);
  }
  for (const part of ['Permanent', '1 Mar 2019', '514012345678', 'ID Card (1)', '15 Jun 2026'])
    expect(text).toContain(part);
  expect(text).not.toMatch(/4,?321|Haggles/);
});

test('the longest answers flow on to further pages, and none is cut', async () => {
  const { master, apply } = await openFirm();
  const name = 'W'.repeat(200);
  const id = await apply({
    customer_name: name,
    mother_name: name,
    employment_company_name: name,
    customer_home_address: '陈'.repeat(500),
  });
  const { text, totalPages } = await readProfile(master, id);
  expect([totalPages, text.match(/W/g).length, text.match(/陈/g).length]).toEqual([3, 800, 500]);
  expect(text).toContain('Page 3 of 3');
});
