import JsZip from 'jszip';
import { expect, test } from 'vitest';
import { booksOf, clientOf, enableSigning } from '../../testing/billing';
import { openDump } from '../../testing/dump';
import { openFirm, PASSWORD } from '../../testing/firm';
import { customer, isTheirs } from '../../testing/one-customer';
import { isIntact, textOf } from '../../testing/poppler';

async function paidCase() {
  const firm = await openFirm();
  await enableSigning(firm);
  await firm.master.call('PATCH /commission-rates', { body: { lead: '30' } });
  const id = await firm.caseAt('loan_disbursed', customer);
  const books = booksOf(firm.master, id);
  await books.send({ amount: '1400' });
  const client = await clientOf(firm, id);
  await client.sign();
  await books.invoice();
  await client.sendSlip();
  await books.receive('1400', { slip: 1, reference: customer.customer_name });
  await firm.portal.backend.runDueTasks();
  return { ...firm, id, books, params: { id } };
}

async function holdsTheirs(portal) {
  const dump = await openDump(portal);
  const rows = await dump.read();
  await dump.close();
  return Object.keys(rows).filter((table) => rows[table].some(isTheirs));
}

test('an erasure offers the records first, and keeps their numbers, dates and amounts', async () => {
  const { master, portal, books, params } = await paidCase();
  expect((await master.call('GET /loans/{id}/customer', { params })).data.records).toBe(3);
  const zipOf = async (key) => JsZip.loadAsync((await master.call(key, { params })).content);
  const records = await zipOf('GET /loans/{id}/export-records');
  expect(Object.keys(records.files)).toEqual(['agreement_1_1.pdf', 'INV-000001.pdf', 'RCT-000001.pdf']);
  expect(isIntact(await records.file('agreement_1_1.pdf').async('nodebuffer'))).toBe(true);
  expect((await zipOf('GET /loans/{id}/export-customer')).file(/agreement_|INV-|RCT-|slip\.jpg/)).toHaveLength(4);

  await master.call('POST /loans/{id}/erase-customer', { params });
  expect([await holdsTheirs(portal), await portal.fileIds()]).toEqual([[], []]);
  expect(await books.papers()).toEqual(['INV 1400.00', 'RCT 1400.00']);
  expect(textOf(await books.pdf(2))).toMatch(/RCT-000001.*Erased customer.*15 Jun 2026.*RM 1,400.00/);
  expect((await master.call('GET /commissions')).data.total).toBe('420.00');
});

test("an erasure leaves a lender's invoice made out to that lender, but keeps no name that was typed", async () => {
  const firm = await openFirm();
  const id = await firm.caseAt('agreement_signed', customer);
  const books = booksOf(firm.master, id);
  await books.submit({
    bank: 'Bank Islam',
    amount: '20000',
    outcome: 'approved',
    offer_amount: '20000',
    offer_answer: 'accepted',
  });
  await firm.master.move(id, 'loan_disbursed', { comment: 'Paid out' });
  await books.setTerms({ amount: '900', payer: 'lender' });
  await books.invoice();
  await books.agree('1000');
  await books.invoice({ bill_to: customer.customer_name });

  await firm.master.call('POST /loans/{id}/erase-customer', { params: { id } });
  expect(await holdsTheirs(firm.portal)).toEqual([]);
  expect(textOf(await books.pdf(1))).toMatch(/Bill to Bank Islam Borrower Erased customer/);
  expect(textOf(await books.pdf(2))).toMatch(/Bill to The lender Borrower Erased customer/);
});

async function afterNight({ portal, master }, day) {
  portal.setTime(`${day}T03:00:00+08:00`);
  await portal.backend.confirmClock();
  await portal.backend.runDueTasks();
  return portal.logIn(master.email, PASSWORD);
}

test('retention spares them for seven years, and nothing else', async () => {
  const firm = await paidCase();
  const { id, portal } = firm;
  await firm.master.call('PUT /retention', { body: { months: 12 } });
  for (const day of ['2027-06-17', '2033-06-15']) {
    const master = await afterNight(firm, day);
    const { customer_name, files } = await master.read(id);
    expect([customer_name, files.length, (await portal.fileIds()).length]).toEqual(['Erased customer', 1, 1]);
    expect(isIntact((await master.open(files[0].url)).answer.content)).toBe(true);
    expect(textOf(await booksOf(master, id).pdf(1))).toContain(customer.customer_name);
    expect(await holdsTheirs(portal)).toEqual(['billing_documents', 'spared_cases']);
    expect((await master.call('GET /retention/records')).data).toMatchObject({ months: 84, case_count: 1 });
  }
  await afterNight(firm, '2033-06-16');
  expect([await holdsTheirs(portal), await portal.fileIds()]).toEqual([[], []]);
});

test('what is spared is still found by its IC, and erased on request', async () => {
  const firm = await paidCase();
  await firm.master.call('PUT /retention', { body: { months: 12 } });
  const master = await afterNight(firm, '2027-06-17');
  expect((await master.call('GET /retention/records/case', { query: { ic: '770707-07-7707' } })).data).toEqual(
    firm.params,
  );
  const params = { id: await firm.apply(customer) };
  expect((await master.call('GET /loans/{id}/customer', { params })).data).toMatchObject({
    cases: { length: 2 },
    records: 3,
  });
  await master.call('GET /loans/{id}/export-customer', { params });
  await master.call('POST /loans/{id}/erase-customer', { params });
  expect([await holdsTheirs(firm.portal), await firm.portal.fileIds()]).toEqual([[], []]);
});
