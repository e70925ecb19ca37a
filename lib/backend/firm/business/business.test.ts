import sharp from 'sharp';
import { expect, test } from 'vitest';
import { hugeInterlaced, named, pdf, photo } from '../../testing/files';
import { openFirm } from '../../testing/firm';
import { HOUR } from '../../testing/portal';

const details = { name: 'Amanah Kredit', phone: '03-2161 0001', email: 'hi@amanah.test' };
const own = { en: 'We keep it safe.', ms: 'Kami menjaganya.' };
const shown = async ({ applicant }) => (await applicant.call('GET /business')).data;

test("the standard notice follows the business's details, and a text of its own does not", async () => {
  const firm = await openFirm();
  const { master } = firm;
  for (const _ of ['once', 'again']) await master.call('PUT /business', { body: details });
  expect(await shown(firm)).toMatchObject({
    name: details.name,
    privacy_notice: { version: 2, en: expect.stringContaining(details.email) },
  });
  await master.call('POST /privacy-notices', { body: own });
  await master.call('PUT /business', { body: { ...details, name: 'Amanah Baru' } });
  expect((await shown(firm)).privacy_notice).toEqual({ version: 3, ...own });
});

test('the portal renews neither a current notice nor one that was edited in one language', async () => {
  const firm = await openFirm();
  const { version, en, ms } = (await shown(firm)).privacy_notice;
  await firm.portal.backend.runDueTasks();
  expect((await shown(firm)).privacy_notice.version).toBe(version);

  const edited = { en, ms: `${ms} Terima kasih.` };
  await firm.master.call('POST /privacy-notices', { body: edited });
  await firm.portal.runFor(2 * HOUR, HOUR);
  expect((await shown(firm)).privacy_notice).toEqual({ version: version + 1, ...edited });
});

test('every version is kept, and a case names the one that its applicant saw', async () => {
  const firm = await openFirm();
  const { master, agent, apply } = firm;
  const first = (await shown(firm)).privacy_notice;
  await master.call('POST /privacy-notices', { body: own });
  const versionOf = async (changes) => (await master.read(await apply(changes))).notice_version;
  expect([await versionOf({ notice_version: 1 }), await versionOf()]).toEqual([1, 2]);
  expect((await agent.call('GET /privacy-notices/{id}', { params: { id: 1 } })).data.en).toBe(first.en);
  expect(await master.all('GET /privacy-notices')).toMatchObject([
    { id: 2, published_by: master.name },
    { id: 1, published_by: null },
  ]);
});

test('a logo is redrawn small, and anything but a picture leaves the old one', async () => {
  const firm = await openFirm();
  const { master, applicant } = firm;
  const { url } = await master.call('POST /business/logo', {
    file: await photo('logo.jpg', { width: 2000, height: 400 }),
  });
  const { content } = await applicant.call('GET /business/logo');
  expect(await sharp(content).metadata()).toMatchObject({ format: 'webp', width: 480, height: 96 });

  for (const file of [
    await pdf(),
    named('logo.svg', '<svg onload="alert(1)"/>'),
    named('logo.png', ''),
    await hugeInterlaced(),
  ]) {
    expect((await master.refused('POST /business/logo', { file })).errors).toHaveProperty('file');
  }
  expect((await shown(firm)).logo_url).toBe(url);
  await master.call('DELETE /business/logo');
  expect(await shown(firm)).not.toHaveProperty('logo_url');
});
