import { join } from 'node:path';
import JsZip from 'jszip';
import { expect, test } from 'vitest';
import { endpointKeys } from '@/lib/contract/table';
import { newPhone } from '../../testing/applicant';
import { openDump } from '../../testing/dump';
import { bytesOf, photo } from '../../testing/files';
import { openFirm } from '../../testing/firm';
import { customer } from '../../testing/one-customer';
import { samples } from '../../testing/samples';
import { foundOnDisk } from './testing/found-on-disk';

const erase = async ({ master }, id) =>
  (await master.call('POST /loans/{id}/erase-customer', { params: { id } })).data.case_ids;

test('erasure takes every case with the IC and no other, and keeps the counts and sums', async () => {
  const firm = await openFirm();
  const { master, agent, apply, caseAt } = firm;
  const closed = await caseAt('loan_disbursed', customer);
  expect((await master.edit(closed, { approved_loan_amount: '50000' })).status).toBe(200);
  const open = await apply({ ...customer, customer_id_card_no: '770707-07-7707' });
  const other = await master.read(await apply());
  const [document] = (await master.read(open)).id_card;
  const figures = async () => [await master.overview(), await agent.overview(), await master.call('GET /reports')];
  const before = await figures();

  expect(await erase(firm, closed)).toEqual([open, closed]);
  expect(await figures()).toEqual(before);
  expect(await master.read(other.id)).toEqual(other);
  expect((await master.open(other.id_card[0])).status).toBe(200);
  expect((await master.open(document)).status).toBe(404);
  expect(await master.read(closed)).toMatchObject({
    customer_name: 'Erased customer',
    customer_id_card_no: null,
    approved_loan_amount: '50000.00',
    is_editable: false,
  });
  for (const search of ['zqmark', '770707', '0177070707'])
    expect(await master.all('GET /loans', { search })).toEqual([]);
  expect(await master.all('GET /customers')).toHaveLength(1);
  expect(await erase(firm, closed)).toEqual([]);
  expect((await master.read(await apply(customer))).is_repeating).toBe(false);
});

test('an erased case takes no change by any call, and no read of it fails', async () => {
  const firm = await openFirm({ rateLimits: false });
  const dump = await openDump(firm.portal);
  for (const key of endpointKeys.filter((key) => / \/loans?\/\{id\}/.test(key))) {
    const sample = await samples[key].request(firm);
    await erase(firm, sample.params.id);
    const before = await dump.read(['access_trail']);
    expect((await firm.master.attempt(key, sample)).status, key).toBeLessThan(500);
    expect(await dump.read(['access_trail']), key).toEqual(before);
  }
  await dump.close();
});

test('the kept previews of their documents go with an erasure', async () => {
  const firm = await openFirm();
  const id = await firm.apply(customer);
  const [document] = (await firm.master.read(id)).id_card;
  for (const size of ['thumb', 'screen']) await firm.master.open(document, { size });
  expect(await firm.portal.fileIds()).toHaveLength(3);
  await erase(firm, id);
  expect([await firm.portal.fileIds(), await firm.portal.sql('select id from previews')]).toEqual([[], []]);
});

test("another customer's mail and draft outlast an erasure", async () => {
  const firm = await openFirm();
  const id = await firm.apply(customer);
  await firm.apply({ customer_email: 'other@example.test' });
  const phone = newPhone(firm);
  await phone.save();
  await firm.portal.backend.runDueTasks();
  await erase(firm, id);
  const addresses = [customer.customer_email, 'other@example.test'];
  expect(await foundOnDisk(join(firm.portal.settings.dataDir, 'outbox'), addresses)).toEqual(['other@example.test']);
  expect(await phone.draft()).not.toBeNull();
});

test("the zip holds the customer's cases, notes, consent and documents as they came, and nobody else's", async () => {
  const { master, agent, applicant, apply } = await openFirm();
  const photos = [await photo('image.jpg'), await photo('image.jpg', { background: 'red' })];
  const id_card = [];
  for (const file of photos) id_card.push((await applicant.upload(file, agent.referral_code)).url);
  const id = await apply({ ...customer, id_card });
  await agent.note(id, 'Prefers evening calls');
  await apply();

  const { content } = await master.call('GET /loans/{id}/export-customer', { params: { id } });
  const zip = await JsZip.loadAsync(content);
  const text = (path) => zip.file(path).async('string');
  expect(zip.file(/^case_/).every(({ name }) => name.startsWith(`case_${id}/`))).toBe(true);
  expect(await text(`case_${id}/log.txt`)).toContain('Prefers evening calls');
  expect(await text(`case_${id}/consent.txt`)).toContain('version 1 of the privacy notice');
  expect(await text(`case_${id}/profile.pdf`)).toMatch(/^%PDF/);
  expect(JSON.parse(await text('records.json')).cases).toMatchObject([{ customer_name: customer.customer_name }]);
  const documents = await Promise.all(zip.file(/\.jpg$/).map((file) => file.async('nodebuffer')));
  expect(documents).toEqual(await Promise.all(photos.map(bytesOf)));
});
