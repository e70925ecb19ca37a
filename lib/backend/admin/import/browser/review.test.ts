import excel from 'exceljs';
import { expect, test } from 'vitest';
import { openFirm } from '../../../testing/firm';
import { uploaded } from '../testing/in-browser';
import { OLD_BOOK, workbook } from '../testing/spreadsheets';

const namesIn = ({ first }) => first.map(({ name }) => name);

test('the preview has the real names and sums, and nothing is added before it is confirmed', async () => {
  const firm = await openFirm();
  const { review, added } = await (await uploaded(firm, OLD_BOOK)).read();
  expect(added).toEqual({ cases: 3, prospects: 2 });
  expect(review.sheets[0].columns[0]).toEqual({
    heading: 'Nama',
    means: 'customer_name',
    examples: ['Devi A/P Raman', '陈美玲'],
  });
  expect(review.totals).toEqual({ approved: '140000.00', collected: '1800.00', owed: '4750.00' });
  expect(review.preview.cases.first[0]).toMatchObject({
    place: 'Row 2',
    agent: 'Siti Aminah',
    assignee: 'Priya Nair',
    owed: '2500.00',
  });
  expect(review.preview.skipped.first).toEqual([
    { place: 'Row 7', name: 'Paid Without IC', remarks: ['Yuran "500": A row with a fee needs an IC.'] },
  ]);
  expect(await firm.master.all('GET /loans')).toEqual([]);
});

test('headings that mean nothing are given their meanings', async () => {
  const firm = await openFirm();
  const book = await uploaded(firm, 'Buku 2025\nOrang;Nombor;Lain\nAida, binti Ali;900101145678;x\n');
  expect((await book.read()).review.problem).toBe('Please say which columns hold the name and the IC.');
  expect((await firm.master.refused('POST /imports/{id}/confirm', book)).status).toBe(409);
  const withColumns = (...columns) => ({ sheets: [{ is_read: true, columns }] });
  for (const [body, complaint] of [
    [withColumns('customer_name', 'customer_name', null), 'Only one column'],
    [withColumns('customer_name', null, null), 'A sheet needs'],
    [withColumns('customer_name'), 'for each column'],
  ]) {
    expect((await firm.master.refused('PATCH /imports/{id}', { ...book, body })).errors.sheets[0]).toContain(complaint);
  }
  const { review } = await book.choose(withColumns('customer_name', 'customer_id_card_no', null));
  expect([review.problem, namesIn(review.preview.cases)]).toEqual([null, ['Aida, binti Ali']]);
});

test('of two columns with one meaning, the surer is guessed', async () => {
  const book = await uploaded(await openFirm(), 'Name,IC,Salary,Gross pay,Note,Remarks\nAida,900101145678,1,2,a,b');
  const { columns } = (await book.read()).review.sheets[0];
  expect(columns.slice(2).map(({ means }) => means)).toEqual([null, 'gross_income', 'note', 'note']);
});

test('unknown statuses, agents, assignees and branches are matched, however they are spelled', async () => {
  const firm = await openFirm();
  const { master, stranger, processor, agent } = firm;
  const book = await uploaded(
    firm,
    'Name,IC,Status,Agent,PIC,Branch\nAida,900101145678,KIV,Zul,Pri,IPH\nBala,900101145679,kiv ,,,\nChong,900101145680,__proto__,,,',
  );
  expect((await book.read()).review.unknown.map(({ kind, text, rows }) => `${kind} ${text} ${rows}`)).toEqual([
    'status KIV 2',
    'status __proto__ 1',
    'agent Zul 1',
    'assignee Pri 1',
    'branch IPH 1',
  ]);
  const notAssignable = { matches: [{ kind: 'assignee', text: 'Pri', value: String(agent.id) }] };
  expect((await master.refused('PATCH /imports/{id}', { ...book, body: notAssignable })).status).toBe(422);
  await book.choose({ matches: [{ kind: 'status', text: 'KIV', value: 'appeal' }] });
  const matches = [
    { kind: 'agent', text: 'Zul', value: String(stranger.id) },
    { kind: 'assignee', text: 'Pri', value: String(processor.id) },
    { kind: 'branch', text: 'IPH', value: String(agent.branch.id) },
  ];
  await book.choose({ matches });
  expect(await book.confirm()).toMatchObject({ added: { cases: 2 }, skipped: 1 });
  for (const reader of [stranger, processor, firm.manager]) expect((await reader.read(1)).status).toBe('appeal');
  expect((await firm.otherManager.refused('GET /loans/{id}', { params: { id: 1 } })).status).toBe(404);
});

test.each([
  ['Yuran (RM),Bayaran Diterima,Baki', { collected: '400.00', owed: '600.00' }],
  ['Fee,Paid,Balance', { collected: '400.00', owed: '600.00' }],
  ['Yuran,Lain,Baki', { collected: '1000.00', owed: '0.00' }],
])('a fee is the agreed one only beside what was paid: %s', async (headings, totals) => {
  const book = await uploaded(await openFirm(), `Nama,IC,Status,${headings}\nAida,900101145678,Disbursed,1000,400,600`);
  expect((await book.read()).review.totals).toMatchObject(totals);
});

test('mended rows are read as their book was, also the second time round, and another book is not', async () => {
  const firm = await openFirm();
  const rows = ['Aida,900101145678', 'Bala,12', 'Chong,13'].map((row) => `${row},Dah Cair,03/04/2025,1000,400`);
  let book = await uploaded(firm, ['Nama,IC,Status,Tarikh,Yuran,Masuk', ...rows].join('\n'));
  const columns = ['customer_name', 'customer_id_card_no', 'status', 'date', 'agreed_fee', 'fee_collected'];
  const matches = [{ kind: 'status', text: 'Dah Cair', value: 'loan_disbursed' }];
  await book.choose({ sheets: [{ is_read: true, columns }], matches, month_first: true });
  for (const ic of ['900101145679', '900101145680']) {
    await book.confirm();
    const { content } = await firm.master.call('GET /imports/{id}/skipped', book);
    const skipped = await new excel.Workbook().xlsx.load(content);
    skipped.worksheets[0].getRow(2).eachCell((cell) => /^1[23]$/.test(cell.text) && Object.assign(cell, { value: ic }));
    book = await uploaded(firm, await skipped.xlsx.writeBuffer());
    expect((await book.read()).review.preview.cases.first).toMatchObject([{ ic, owed: '600.00', date: '2025-03-04' }]);
  }
  const other = await uploaded(firm, 'Nama,IC,Yuran\nDevi,900101145681,500');
  expect((await other.read()).review.totals.collected).toBe('500.00');
});

test('an agent who is invited is named as such, and gets their cases after joining', async () => {
  const firm = await openFirm();
  const { master, agent } = firm;
  const book = await uploaded(firm, 'Name,IC,Agent\nAida,900101145678,Kumar Raj');
  const body = { name: 'KUMAR RAJ', email: 'kumar@teguh.test', role: 'agent', branch_id: agent.branch.id };
  await master.call('POST /invitations', { body });
  expect((await book.read()).review.unknown).toMatchObject([{ is_invited: true, is_known_now: false }]);

  const kumar = await firm.hire('kumar', 'Kumar Raj', 'agent', agent.branch);
  expect((await book.read()).review.unknown).toMatchObject([{ is_known_now: true }]);
  expect((await master.refused('POST /imports/{id}/confirm', book)).message).toContain('read it again');
  await book.choose({ matches: [{ kind: 'agent', text: 'Kumar Raj', value: String(agent.id) }] });
  await book.confirm();
  expect(await kumar.all('GET /my-cases')).toMatchObject([{ customer_name: 'Aida' }]);
});

test('an agent who joins after their name was matched with another holds the import up too', async () => {
  const firm = await openFirm();
  const book = await uploaded(firm, 'Name,IC,Agent\nAida,900101145678,Kumar Raj');
  await book.choose({ matches: [{ kind: 'agent', text: 'Kumar Raj', value: String(firm.agent.id) }] });
  await firm.hire('kumar', 'Kumar Raj', 'agent', firm.agent.branch);
  expect((await firm.master.refused('POST /imports/{id}/confirm', book)).message).toContain('read it again');
});

test('an import does not wait for someone whose joining would change nothing', async () => {
  const firm = await openFirm();
  const { master, agent } = firm;
  const invite = (name, email) =>
    master.call('POST /invitations', { body: { name, email, role: 'agent', branch_id: agent.branch.id } });
  await invite('Kumar Raj', 'kumar@teguh.test');
  await invite('Mei Ling', 'mei@teguh.test');
  await firm.hire('mei', 'Tan Mei Ling', 'agent', agent.branch);
  const book = await uploaded(firm, 'Name,IC,Agent,Assignee\nAida,900101145678,Mei Ling,Kumar Raj');
  expect((await book.read()).review.unknown).toMatchObject([
    { kind: 'agent', is_invited: false },
    { kind: 'assignee', is_invited: false },
  ]);
});

test('a date in the other order holds the import up until the order is chosen', async () => {
  const book = await uploaded(
    await openFirm(),
    'Name,IC,Date\nAida,900101145678,03/04/2025\nBala,900101145679,03/25/2025',
  );
  expect((await book.read()).review.problem).toMatch(/^Row 3 has the date 03\/25\/2025, with the month first/);
  const { review } = await book.choose({ month_first: true });
  expect([review.problem, review.preview.cases.first[0].date]).toEqual([null, '2025-03-04']);
});

test.each([
  ['%PDF-1.7', 'neither CSV nor xlsx'],
  ['\n\n', 'The file is empty'],
  [Buffer.from('504b0304ffff', 'hex'), 'The workbook is damaged'],
  [Buffer.from('4e616d652c49430ab3c2c3c0c1e12c31', 'hex'), 'choose its encoding below'],
  ['Name,IC\nªL©ú,900101145678', 'Choose a Chinese encoding'],
])('what cannot be read is explained without the flags of the command: %#', async (content, explanation) => {
  const said = JSON.stringify((await (await uploaded(await openFirm(), content)).read()).review);
  expect(said).toContain(explanation);
  expect(said).not.toContain('--');
});

test('the skipped rows come as text with their reasons, and go in again once mended', async () => {
  const firm = await openFirm();
  const headings = ['Nama', 'No. KP', 'Telefon', 'Status', 'Yuran'];
  const book = await uploaded(
    firm,
    await workbook({
      Ringkasan: [['Jumlah', 3]],
      "Kes '25": [headings, ['Aida', '900101145678'], ['=1+1', '010203040506', '0123456789', 'KIV', 432.075]],
      Lama: [headings, ['Chong', '12']],
    }),
  );
  await book.confirm();
  const skipped = await new excel.Workbook().xlsx.load(
    (await firm.master.call('GET /imports/{id}/skipped', book)).content,
  );
  expect(skipped.worksheets.map(({ name }) => name)).toEqual(['2 Kes 25', '3 Lama']);
  const row = skipped.worksheets[0].getRow(2);
  expect(row.values.slice(1)).toEqual([
    3,
    'Status "KIV": There is no such status.',
    '=1+1',
    '010203040506',
    '0123456789',
    'KIV',
    432.075,
  ]);

  row.getCell(6).value = 'Selesai';
  const mended = await uploaded(firm, await skipped.xlsx.writeBuffer());
  expect((await mended.read()).review.totals.collected).toBe('432.08');
  expect(await mended.confirm()).toMatchObject({ added: { cases: 1 }, skipped: 1 });
});
