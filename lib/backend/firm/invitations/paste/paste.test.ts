import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Firm, openFirm } from '../../../testing/firm';

let firm: Firm;
beforeAll(async () => {
  firm = await openFirm({ shared: true });
});
afterAll(() => firm.portal.close());

const request = (text, more = {}) => ({ body: { text, branch_id: firm.master.branch.id, ...more } });

const preview = async (text) => (await firm.master.call('POST /invitations/preview', request(text))).data;

/** Each row as its problem, or as its name, email and phone. */
const read = async (text) =>
  (await preview(text)).map(({ problem, invitee }) => problem ?? [invitee.name, invitee.email, invitee.phone]);

const devi = ['Devi A/P Raman', 'devi@teguh.test', '+60123456789'];
const lim = ['Lim @ Adam', 'lim@teguh.test', '+601172240000'];

test.each(
  Object.entries({
    'cells from Excel':
      'Devi A/P Raman\tDevi@Teguh.TEST\t012-345 6789\r\nLim @ Adam\tlim@teguh.test\t011-7224 0000\r\n',
    'cells in another order, with a count, an IC and lost zeros':
      '1\t123456789\t900101-14-5678\tdevi@teguh.test\tDevi A/P Raman\n2\t1172240000\t\tlim@teguh.test\tLim @ Adam',
    'a title, headings and other columns':
      'Senarai staf 2026\n\n\tBil\tNama Penuh\tNo. Tel\tE-mel\tCatatan\n\t1\tDevi A/P Raman\t0123456789\tdevi@teguh.test\t"Baru\nmasuk"\n\t\t\t\t\t\n\t2\tLim @ Adam\t60 11 7224 0000\tlim@teguh.test\t',
    'a CSV with semicolons':
      '\ufeff"Name";"Email address";"H/P"\n"Devi A/P Raman"; "devi@teguh.test";"+60 012 345 6789"\nLim @ Adam;lim@teguh.test;01172240000',
    'Chinese headings':
      '姓名,电邮,电话\nDevi A/P Raman,devi@teguh.test,0123456789\nLim @ Adam,lim@teguh.test,01172240000',
    'a numbered list':
      '1. *Devi A/P Raman* - devi@teguh.test - \u202a+60 12‑345 6789\u202c\n2) Lim @ Adam (011-7224 0000) lim@teguh.test.',
    'addresses from a mail program':
      '"Devi A/P Raman" <devi@teguh.test>; 0123456789\nLim @ Adam <mailto:lim@teguh.test> 01172240000',
    'copied messages':
      '[31/12/2026, 10:15:22] Boss: Devi A/P Raman devi@teguh.test 012 345 6789\n[10:16 pm, 31/12/2026] Lim @ Adam: lim@teguh.test 011-72240000',
    'an exported chat':
      '31/12/2026, 10:15 - +60 19-000 1111: Devi A/P Raman, 0123456789, devi@teguh.test\n31/12/2026, 10:16 pm - Boss: Lim @ Adam\nlim@teguh.test\n01172240000',
    'a line for each part': 'Devi A/P Raman\n0123456789\ndevi@teguh.test\nLim @ Adam\nlim@teguh.test\n01172240000',
    'labelled parts':
      'Nama: Devi A/P Raman\nNo. Tel: 012-3456789\nEmail : devi@teguh.test\n\n*Name:* Lim @ Adam, H/P: 01172240000, E-mail: lim@teguh.test',
  }),
)('reads %s', async (_, text) => {
  expect(await read(text)).toEqual([devi, lim]);
});

test('keeps names as they are written', async () => {
  const names = ["Saa'diah binti Ali", '陈美玲', 'கவிதா', 'Tan, Wei Ming', 'Ahmad (Boy)', '=1+1 <script>x', 'Nur-Ain'];
  const rows = await read(names.map((name, index) => `${name}\tp${index}@teguh.test`).join('\n'));
  expect(rows.map(([name]) => name)).toEqual(names);
});

test('takes a role and a branch from the row, and says what it did not use', async () => {
  const rows = await preview('Aina, aina@teguh.test, Pengurus, ipoh\nBala, 0123456789, Ipohh');
  expect(rows).toMatchObject([
    { invitee: { role: 'manager', branch: { name: 'Ipoh' } }, unused: [] },
    { invitee: { name: 'Bala', email: null, role: 'agent', branch: { name: 'HQ' } }, unused: ['Ipohh'] },
  ]);
});

test('says of each bad row what is wrong', async () => {
  const rows = [
    ['Aina\taina@teguh\t\t\t', '“aina@teguh” is not an email'],
    ['Bala\t\t6.01235E+10\t\t', '“6.01235E+10” is not a phone number like 012-345 6789'],
    ['\tnobody@teguh.test\t\t\t', 'Please give a name'],
    ['Chong\t-\t\t\t', 'Please give an email or a phone number'],
    ['Dina\tdina@teguh.test\t\tBoss\t', expect.stringContaining('“Boss” is not a role')],
    ['Eva\teva@teguh.test\t\t\tKlang', expect.stringContaining('no branch “Klang”')],
    ['Siti\tAGENT@teguh.test\t\t\t', 'This email already has a login'],
    ['Faiz\tfaiz@teguh.test\t\t\t', ['Faiz', 'faiz@teguh.test', null]],
    ['Faiz again\tfaiz@teguh.test\t\t\t', 'This email is in row 9 too'],
    [`${'x'.repeat(201)}\tlong@teguh.test\t\t\t`, 'A name can have at most 200 characters'],
  ];
  const text = ['Name\tEmail\tPhone\tRole\tBranch name', ...rows.map(([row]) => row)].join('\n');
  expect(await read(text)).toEqual(rows.map(([, result]) => result));
});

test('never gives one person the contact of another', async () => {
  expect(await read('Aina\t\n\tbala@teguh.test')).toEqual([
    'Please give an email or a phone number',
    'Please give a name',
  ]);
  expect(await read('Email,Phone\naina@teguh.test,0123456789')).toEqual([expect.any(String), 'Please give a name']);
  expect(await read('Aina, 0123456789\nBala, bala@teguh.test')).toEqual([
    ['Aina', null, '+60123456789'],
    ['Bala', 'bala@teguh.test', null],
  ]);
  expect(await read('aina@teguh.test\nAina\nbala@teguh.test\nBala')).toEqual([
    ['Aina', 'aina@teguh.test', null],
    ['Bala', 'bala@teguh.test', null],
  ]);
  expect(await read('Aina <aina@teguh.test>, Bala <bala@teguh.test>')).toEqual([
    expect.stringMatching(/several emails/),
  ]);
  expect(await read('Aina 0123456789, Bala 0133456789')).toEqual([expect.stringMatching(/several names and phones/)]);
});

test('refuses an empty list, and one that is too long', async () => {
  const refusalOf = async (text) => (await firm.master.refused('POST /invitations/preview', request(text))).errors.text;
  expect(await refusalOf('Name\tEmail\n')).toEqual(['There is nobody in this list']);
  expect(await refusalOf('A, a@teguh.test\n'.repeat(101))).toEqual([expect.stringMatching(/101 rows.*at most 100/)]);
  expect(await refusalOf('x'.repeat(50_001))).toEqual([expect.stringContaining('50,000')]);
  expect(await read('x'.repeat(50_000))).toEqual(['This row is too long for one person']);
});

describe('inviting', () => {
  test('takes the rows that were shown as ready, or none if one no longer is', async () => {
    const { master } = await openFirm();
    const text = 'Aina, aina@teguh.test\nNo contact\n\nBala, bala@teguh.test\nChong, 0123456789';
    await master.call('POST /invitations', { body: { name: 'Bala', email: 'bala@teguh.test', branch_id: 1 } });
    const refusal = await master.refused('POST /invitations/batch', request(text, { lines: [1, 4, 5] }));
    expect([refusal.status, refusal.message]).toEqual([409, expect.stringMatching(/^Row 4: .* has an invitation/)]);
    await master.call('POST /invitations/batch', request(text, { lines: [1, 5] }));
    expect((await master.call('GET /invitations')).data.map(({ name }) => name)).toEqual(['Chong', 'Aina', 'Bala']);
  });

  test("holds a manager to their branch's agents, whatever the rows say", async () => {
    const { manager } = firm;
    const text = 'Aina, aina@teguh.test, Master\nBala, bala@teguh.test, Melaka';
    for (const line of [1, 2]) {
      const sent = request(text, { branch_id: manager.branch.id, lines: [line] });
      expect((await manager.refused('POST /invitations/batch', sent)).message).toMatch(/only add agents/);
    }
  });

  test('stops at 500 that wait', async () => {
    const { master } = await openFirm();
    const lines = Array.from({ length: 100 }, (_, index) => index + 1);
    const batch = (round) => request(lines.map((line) => `A, a${round}.${line}@teguh.test`).join('\n'), { lines });
    for (let round = 0; round < 5; round++) await master.call('POST /invitations/batch', batch(round));
    expect((await master.refused('POST /invitations/batch', batch(5))).message).toMatch(/At most 500/);
  });
});

test('a position that is a role counts as one, and any other is named as not used', async () => {
  const rows = await preview('Nama\tEmel\tJawatan\nDevi\tdevi2@teguh.test\tPengurus\nLim\tlim2@teguh.test\tKerani');
  expect(rows).toMatchObject([
    { invitee: { role: 'manager' }, unused: [] },
    { invitee: { role: 'agent' }, unused: ['Kerani'] },
  ]);
});
