import excel from 'exceljs';
import { expect, onTestFinished, test } from 'vitest';
import { openBackend } from '../../backend';
import { booksOf, clientOf, disbursedCase, invoicedCase } from '../../testing/billing';
import { clientFor } from '../../testing/client';
import { openSharedFirm } from '../../testing/desk';
import { photo } from '../../testing/files';
import { openFirm } from '../../testing/firm';
import { firmWithMail } from '../../testing/mail-server';
import { textOf } from '../../testing/poppler';
import { DAY, MINUTE } from '../../testing/portal';

const firm = await openSharedFirm();
const { master, processor } = firm;
const configure = (body, office = firm) => office.master.call('PATCH /billing-settings', { body });
await configure({
  tax_percent: '8',
  tax_number: 'W10-1808-32000001',
  bank_name: 'Maybank',
  account_number: '5140 1234 5678',
});

const statusOf = async (id) => (await master.read(id)).status;
const dueOf = async (books) => (await books.read()).billing.due?.total;
const documentsOf = async (books) => (await books.read()).billing.documents;

test('an invoice is paid by two slips, with the tax apart, and the last one closes the case', async () => {
  const { id, books, client } = await invoicedCase(firm);
  expect(await statusOf(id)).toBe('in_process_of_fees_collection');
  expect((await master.read(id)).undo, 'an invoice is not undone').toBeNull();
  expect(await client.bill()).toMatchObject({
    due: { fee: '1400.00', tax: '112.00', total: '1512.00', due_on: '2026-06-29' },
    account: { bank_name: 'Maybank', account_number: '514012345678' },
  });

  for (const [amount, background, left] of [
    ['500', 'red', '1012.00'],
    ['1012', 'blue', undefined],
  ]) {
    const file = await photo('slip.jpg', { background });
    await Promise.all([client.sendSlip(file), client.sendSlip(file)]);
    expect((await client.follow()).bill).toBe('checking');
    const waiting = (await books.read()).billing.slips.filter(({ state }) => state === 'waiting');
    expect(waiting).toHaveLength(1);
    const confirm = (person) => booksOf(person, id).receive(amount, { slip: waiting[0].id, method: 'qr' });
    expect((await Promise.all([master, processor].map(confirm))).map(({ status }) => status).sort()).toEqual([
      200, 409,
    ]);
    expect(await dueOf(books)).toBe(left);
  }
  const record = await master.read(id);
  expect(record).toMatchObject({ status: 'fees_collected', fee_collected: '1400.00', files: { length: 1 } });
  expect(record.comments[0].content).toMatch(/^Recorded a payment of RM 937\.04/);
  expect((await books.read()).fees.payments).toMatchObject([{ amount: '462.96', method: 'qr' }, { amount: '937.04' }]);
  expect(await books.papers()).toEqual(['INV 1512.00', 'RCT 500.00', 'RCT 1012.00']);
  expect((await client.follow()).bill).toBe('settled');
  expect((await client.sendSlip()).answer.problem).toBe('nothing_due');
  const [invoice, receipt] = await documentsOf(books);
  expect(textOf(await books.pdf(receipt.id))).toMatch(
    new RegExp(
      `${receipt.number}.*Nurul.*QR payment.*${invoice.number}.*W10-1808.*RM 462.96.*8% RM 37.04.*RM 500.00.*Left to pay RM 1,012.00`,
    ),
  );
});

test('an issued document stays byte for byte, whatever changes later', async () => {
  const own = await openFirm();
  const { id, books } = await invoicedCase(own);
  const [invoice] = await documentsOf(books);
  const before = await books.pdf(invoice.id);
  await configure({ tax_percent: '6', bank_name: 'CIMB' }, own);
  await own.master.call('PUT /business', { body: { name: 'Another name' } });
  await own.master.edit(id, { customer_name: 'Someone else' });
  own.portal.wait(DAY / 2);
  await books.receive('1400');
  expect((await books.pdf(invoice.id)).equals(before)).toBe(true);
  expect(await books.papers(), 'it was issued without tax').toEqual(['INV 1400.00', 'RCT 1400.00']);
});

test.each([
  ['cancelling it', async ({ books }) => books.reverse((await books.read()).fees.payments[0]), 'CN 1512.00', '1512.00'],
  ['Undo', ({ id }) => master.move(id, 'in_process_of_fees_collection', { undo: true }), 'CN 1512.00', '1512.00'],
  ['a lower total in Edit', ({ id }) => master.edit(id, { fee_collected: '1000' }), 'CN 432.00', '432.00'],
  [
    'a lower total with a status',
    ({ id }) =>
      master.move(id, 'in_process_of_fees_collection', { comment: 'Bounced', fee_collected: '1300', undo: false }),
    'CN 108.00',
    '108.00',
  ],
])(
  'a payment that is corrected by %s has its receipt credited, and the case is open again',
  async (_, correct, note, due) => {
    const office = await invoicedCase(firm);
    await office.books.receive('1512');
    expect((await correct(office)).status).toBe(200);
    expect(await office.books.papers()).toEqual(['INV 1512.00', 'RCT 1512.00', note]);
    expect([await statusOf(office.id), await dueOf(office.books)]).toEqual(['in_process_of_fees_collection', due]);
  },
);

test('an undone correction gets a new receipt, and a slip follows its payment', async () => {
  const { id, books, client } = await invoicedCase(firm);
  await client.sendSlip();
  const slip = async () => (await books.read()).billing.slips[0];
  await books.receive('1512', { slip: (await slip()).id });
  await master.edit(id, { fee_collected: '0' });
  expect((await slip()).state).toBe('waiting');
  await master.move(id, 'fees_collected', { undo: true });
  expect([(await slip()).state, await books.papers()]).toEqual([
    'confirmed',
    ['INV 1512.00', 'RCT 1512.00', 'CN 1512.00', 'RCT 1512.00'],
  ]);
});

test('a plain payment gets a receipt, and moves the case, only where there is an invoice', async () => {
  const [plain, billed] = [await disbursedCase(firm), await invoicedCase(firm)];
  for (const { books } of [plain, billed]) await books.pay('1400');
  expect([await plain.books.papers(), await statusOf(plain.id)]).toEqual([[], 'loan_disbursed']);
  expect([await billed.books.papers(), await statusOf(billed.id)]).toEqual([
    ['INV 1512.00', 'RCT 1512.00'],
    'fees_collected',
  ]);
});

test('a deposit keeps its tax, and the invoice asks only for the rest', async () => {
  const id = await firm.caseAt('loan_approved');
  const books = booksOf(master, id);
  await books.agree('1400');
  await books.receive('540');
  expect((await books.invoice()).answer.message).toMatch(/once the loan is disbursed/);
  await master.move(id, 'loan_disbursed', { comment: 'Paid out' });
  await books.invoice();
  expect([await books.papers(), await dueOf(books)]).toEqual([['RCT 540.00', 'INV 1512.00'], '972.00']);
  expect(textOf(await books.pdf((await documentsOf(books))[1].id))).toMatch(
    /Paid already RM 540.00 To pay RM 972.00.*514012345678/,
  );
});

test('invoices follow the fee: down by a credit note, and up by another invoice', async () => {
  const { books } = await invoicedCase(firm);
  expect((await books.invoice()).status).toBe(409);
  await books.agree('1000');
  await books.agree('1200');
  await books.invoice();
  await books.receive('333.33');
  expect(await dueOf(books)).toBe('962.67');
  await books.writeOff('Moved abroad');
  expect(await books.papers()).toEqual([
    'INV 1512.00',
    'CN 432.00',
    'INV 216.00',
    'RCT 333.33',
    'CN 216.00',
    'CN 746.67',
  ]);
  expect((await books.read()).billing).toMatchObject({ due: null, to_invoice: null });
});

test('a cancelled invoice leaves the fee owed, to be invoiced anew', async () => {
  const { books, client } = await invoicedCase(firm);
  const [{ id: first }] = await documentsOf(books);
  await books.cancelInvoice(first);
  expect([(await books.cancelInvoice(first)).status, (await client.bill()).due]).toEqual([409, null]);
  await books.invoice({ bill_to: 'Nurul Izzah', due_on: '2026-07-31' });
  expect((await client.bill()).due).toMatchObject({ total: '1512.00', due_on: '2026-07-31' });
});

test('a fee that the lender pays is never shown to the client', async () => {
  const { id, books } = await disbursedCase(firm, { amount: '900', payer: 'lender' });
  expect((await books.invoice()).answer.errors).toHaveProperty('bill_to');
  await books.invoice({ bill_to: 'Bank Rakyat' });
  const client = await clientOf(firm, id);
  const [invoice] = await documentsOf(books);
  expect(await client.follow()).not.toHaveProperty('bill');
  expect(await client.bill()).toMatchObject({ due: null, documents: [] });
  expect(
    (await firm.applicant.refused('GET /tracking/{token}/bill/{document}', client.at({ document: invoice.id }))).status,
  ).toBe(404);
  expect((await client.sendSlip()).status).toBe(404);

  const changed = await invoicedCase(firm);
  await changed.books.setTerms({ amount: '1400', payer: 'lender' });
  expect([await changed.books.papers(), (await changed.client.bill()).due]).toEqual([
    ['INV 1512.00', 'CN 1512.00'],
    null,
  ]);
});

test('the log names each receipt and credit note, in the entry of what caused it', async () => {
  const { id, books } = await invoicedCase(firm);
  await books.receive('1512');
  await books.reverse((await books.read()).fees.payments[0]);
  await books.setTerms({ amount: '1400', payer: 'lender' });
  const [invoice, receipt, onReceipt, onInvoice] = await documentsOf(books);
  const { comments } = await master.read(id);
  expect(comments.slice(0, 3).map(({ content }) => content.split('\n').at(-1))).toEqual([
    `Issued credit note ${onInvoice.number} for RM 1,512.00 on ${invoice.number}.`,
    `Issued credit note ${onReceipt.number} for RM 1,512.00 on ${receipt.number}.`,
    `Issued receipt ${receipt.number} for RM 1,512.00.`,
  ]);
  expect(textOf(await books.pdf(onInvoice.id))).toContain('The fee is now paid by another party');

  await books.invoice({ bill_to: 'Bank Rakyat' });
  expect((await documentsOf(books)).map(({ payer }) => payer)).toEqual([...Array(4), 'lender']);
});

test('a slip that is turned down tells the client why, and is not taken again', async () => {
  const { books, client } = await invoicedCase(firm);
  await client.sendSlip();
  await books.turnDown((await books.read()).billing.slips[0].id, 'Not in the account');
  expect((await client.bill()).slips).toMatchObject([{ state: 'turned_down', reason: 'Not in the account' }]);
  expect((await client.sendSlip()).answer.problem).toBe('file_turned_down');
});

test('two instances number without a gap, also beside writes that are refused', async () => {
  const own = await openFirm({ rateLimits: false });
  // SQLite has one instance, whose requests take turns.
  const second = own.portal.remote ? await openBackend(own.portal.settings) : own.portal.backend;
  if (own.portal.remote) onTestFinished(() => second.close());
  const masters = [own.master, clientFor((request) => second.fetch(request), { token: own.master.token })];
  const ids = [];
  for (let count = 0; count < 8; count++) ids.push((await disbursedCase(own)).id);
  const onBoth = (write) => Promise.all(ids.flatMap((id) => masters.map((person) => write(booksOf(person, id)))));
  await onBoth((books) => books.invoice());
  await onBoth((books) => books.receive('1000'));
  await onBoth((books) => books.writeOff('The rest'));
  for (const kind of ['invoice', 'receipt', 'credit_note']) {
    const issued = own.portal.sql(`select number from billing_documents where kind = '${kind}' order by number`);
    expect(
      issued.map(({ number }) => Number(number)),
      kind,
    ).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  }
});

test("the accountant's workbook has a month's documents and their tax, and text stays text", async () => {
  const own = await openFirm();
  await configure({ tax_percent: '8' }, own);
  const { books } = await invoicedCase(own, { amount: '1400' }, { customer_name: '=SUM(A1) Ali' });
  await books.receive('540', { reference: '+60123' });
  await books.receive('108');
  await books.reverse((await books.read()).fees.payments[1]);
  await books.agree('1300');
  async function sheetsOf(month) {
    const { worksheets } = await new excel.Workbook().xlsx.load(
      (await own.assistant.call('GET /billing/toExcel', { query: { month } })).content,
    );
    return Object.fromEntries(
      worksheets.map((sheet) => [
        sheet.name,
        sheet
          .getSheetValues()
          .slice(2)
          .map((row) => row.slice(1)),
      ]),
    );
  }
  const june = await sheetsOf('2026-06');
  const day = new Date('2026-06-15');
  expect(june.Receipts[0]).toEqual([
    'RCT-000001',
    day,
    1,
    '=SUM(A1) Ali',
    'client',
    500,
    40,
    540,
    day,
    'Bank transfer',
    '+60123',
    'INV-000001',
  ]);
  expect(june['Credit notes'].map((row) => [row[0], row[8]])).toEqual([
    ['CN-000001', 'RCT-000002'],
    ['CN-000002', 'INV-000001'],
  ]);
  expect([june.Tax[2], june.Tax[5]]).toEqual([
    ['Invoiced', 1300, 104, 1404],
    ['Received', 500, 40, 540],
  ]);
  expect((await sheetsOf('2026-05')).Invoices).toEqual([]);
});

test('an overdue invoice is mailed about after 2 and 5 days and is in Today, unless a slip waits', async () => {
  const own = await firmWithMail();
  const { portal, mailbox } = own;
  await configure({ due_days: 1 }, own);
  const cases = [];
  for (const name of ['late', 'slip', 'paid'])
    cases.push(await invoicedCase(own, undefined, { customer_email: `${name}@example.test` }));
  const [late, withSlip, paid] = cases;
  await portal.runFor(MINUTE, MINUTE);
  const first = mailbox.mails.splice(0).filter(({ subject }) => subject.includes('invoice'));
  expect(first).toHaveLength(3);
  expect(first[0].text.replace(/http\S+/, '')).not.toMatch(/Nurul|1,?400/);
  await withSlip.client.sendSlip();
  await paid.books.receive('1400');
  async function remindersIn(time) {
    await portal.runFor(time, DAY / 2);
    return mailbox.mails
      .splice(0)
      .filter(({ subject }) => subject.includes('overdue'))
      .map(({ subject }) => Number(/#(\d+)/.exec(subject)[1]));
  }
  expect([
    await remindersIn(2.5 * DAY),
    await remindersIn(DAY),
    await remindersIn(3 * DAY),
    await remindersIn(4 * DAY),
  ]).toEqual([[], [late.id], [late.id], []]);

  const listed = async (person) =>
    Object.values((await person.call('GET /today')).bills).map((list) => list.cases.map(({ id }) => id));
  for (const person of [own.assistant, own.processor]) expect(await listed(person)).toEqual([[withSlip.id], [late.id]]);
  expect(await listed(own.agent)).toEqual([[], [late.id, withSlip.id]]);
  expect(await listed(own.stranger)).toEqual([[], []]);
});

test('no other total is invoiced than the one that was shown', async () => {
  const { books } = await disbursedCase(firm);
  expect((await books.invoice({ total: '1484.00' })).answer.message).toBe('The total has meanwhile become RM 1,512.00');
  expect((await books.invoice({ total: '1512.00' })).status).toBe(200);
});

test('an overpayment is questioned in the amounts of the bank statement', async () => {
  const { books } = await invoicedCase(firm);
  expect((await books.receive('1512.01')).answer.message).toMatch(/^Only RM 1,512\.00 .* this is RM 1,512\.01/);
  await books.receive('1600', { above_agreed_fee: true });
  expect((await books.read()).fees.collected).toBe('1488.00');
});

test("a payment that was partly corrected is not cancelled at another receipt's cost", async () => {
  const { id, books } = await invoicedCase(firm);
  await books.pay('500');
  await books.pay('100');
  await master.edit(id, { fee_collected: '540' });
  await books.pay('200');
  expect((await books.reverse((await books.read()).fees.payments[1])).answer.message).toMatch(
    /^A correction has since/,
  );
  expect((await books.read()).fees.collected).toBe('740.00');
});

test('a closed case opens when its write-off is undone, and Undo says which payment it cancels', async () => {
  const { id, books } = await invoicedCase(firm);
  await books.writeOff('Moved abroad');
  await books.receive('108');
  expect(await master.read(id)).toMatchObject({ status: 'fees_collected', undo: { cancels: '100.00' } });
  await books.takeWriteOffBack();
  expect(await statusOf(id)).toBe('in_process_of_fees_collection');
});

test('a case with an unpaid invoice stays paid out until that is cancelled', async () => {
  const { id, books } = await invoicedCase(firm);
  const drop = () => master.move(id, 'drop_unqualified', { comment: 'Never paid out' });
  expect((await drop()).answer.message).toMatch(/^INV-\d+ is unpaid/);
  expect((await master.call('GET /loans/{id}/customer', { params: { id } })).data.owed).toBe('1400.00');
  await books.cancelInvoice((await documentsOf(books))[0].id);
  expect((await drop()).status).toBe(200);
});

test('a slip whose money was recorded without it is closed without booking it again', async () => {
  const { id, books, client } = await invoicedCase(firm);
  await client.sendSlip();
  const params = { id, slip: (await books.read()).billing.slips[0].id };
  const close = () => master.attempt('POST /loans/{id}/slips/{slip}/recorded', { params });
  expect((await close()).status).toBe(409);
  await master.move(id, 'fees_collected', { fee_collected: '1400' });
  await close();
  expect([(await client.bill()).slips[0].state, await books.papers()]).toEqual([
    'confirmed',
    ['INV 1512.00', 'RCT 1512.00'],
  ]);
});
