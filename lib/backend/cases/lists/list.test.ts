import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Firm, openFirm } from '../../testing/firm';

const ids = (rows) => rows.map((row) => row.id);

describe('search', () => {
  const clients = {
    devi: ['Devi A/P Raman', '900101-14-5678', '012-345 6789'],
    saadiah: ['Saa’diah binti Ali', '880202-03-1122', '019-888 2211'],
    adam: ['Lim @ Adam Yap', '770303-05-3344', '+65 8123 4567'],
    meiling: ['陈美玲', '660404-07-4466', '016-700 4000'],
    kavitha: ['கவிதா', '950505-08-7788', '017-600 3000'],
    odd: ['100% "Sure"_Co', '940606-09-9900', '018-500 2000'],
  };
  const caseIds = {};
  let firm: Firm;
  beforeAll(async () => {
    firm = await openFirm({ shared: true });
    for (const [key, [customer_name, customer_id_card_no, customer_phone]] of Object.entries(clients)) {
      caseIds[key] = await firm.apply({ customer_name, customer_id_card_no, customer_phone });
    }
  });
  afterAll(() => firm.portal.close());

  const finding = (client, searches) => searches.map((search) => [search, client ? [client] : []]);

  test.each([
    ...finding('devi', ['devi', 'A/P', 'devi ap raman', 'MAN', 'v', '900101-14-5678', '900101 14', '145678', '#1']),
    ...finding('devi', ['012-345 6789', '+60 12 345 6789', '60123456789', '+60 012 345 6789', '(012) 345', '89']),
    ...finding('saadiah', ["Saa'diah", 'saadiah', ' binti   ali ']),
    ...finding('adam', ['lim @ adam', 'lim adam', '@', '+65 8123']),
    ...finding('meiling', ['陈美玲', '美玲', '陈美', '玲']),
    ...finding('kavitha', ['கவிதா', 'தா']),
    ...finding('odd', ['%', '_', '"', '"sure"', '0% "']),
    ...finding(null, ['d_vi', 'de%vi', 'devi OR lim', 'devi*', '#99', '美美', '!', '\\']),
  ])('%j finds %j', async (search, found) => {
    const expected = found.map((key) => caseIds[key]);
    expect(ids(await firm.master.all('GET /loans', { search }))).toEqual(expected);
    expect(ids(await firm.agent.all('GET /my-cases', { search }))).toEqual(expected);
    expect(ids(await firm.master.all('GET /customers', { search }))).toEqual(expected);
    expect(await firm.otherManager.all('GET /loans', { search })).toEqual([]);
  });
});

test('search follows an edit, and has a limit', async () => {
  const { master, apply } = await openFirm();
  const id = await apply();
  await master.edit(id, { customer_name: 'Aida Zain' });
  expect(await master.all('GET /loans', { search: 'izzah' })).toEqual([]);
  expect(ids(await master.all('GET /loans', { search: 'zain' }))).toEqual([id]);
  expect((await master.refused('GET /loans', { query: { search: 'x'.repeat(101) } })).message).toContain('100');
});

test('dates are days in Malaysia, with both ends included', async () => {
  const { portal, master, apply } = await openFirm();
  const made = [];
  for (const time of ['15T23:59:59', '16T00:30:00', '16T23:59:59', '17T00:00:00']) {
    portal.setTime(`2026-06-${time}+08:00`);
    made.unshift(await apply());
  }
  const day = { date_from: '2026-06-16', date_to: '2026-06-16' };
  expect(ids(await master.all('GET /loans', day))).toEqual(made.slice(1, 3));
  expect(ids(await master.all('GET /loans', { ...day, search: 'nurul' }))).toEqual(made.slice(1, 3));
  expect((await master.overview(day)).total_loans).toBe(2);
  const reversed = await master.refused('GET /loans', { query: { ...day, date_to: '2026-06-15' } });
  expect(reversed.message).toBe('The start date cannot be after the end date');
});

test('pages hold 20, keep their filters, and repeat no row when cases arrive meanwhile', async () => {
  const { master, manager, agent, apply } = await openFirm();
  const made = [];
  for (let count = 0; count < 25; count++) made.unshift(await apply());
  const query = { search: 'nurul', status_group: 'new' };
  const first = await manager.call('GET /loans', { query });
  expect(ids(first.data)).toEqual(made.slice(0, 20));
  expect(first.links.next).toMatch(/^\/api\/loans\?cursor=\d+&page=2&search=nurul&status_group=new$/);
  for (const user of [master, manager, agent]) {
    const byNumber = await user.call(user === agent ? 'GET /my-cases' : 'GET /loans', { query: { page: 2 } });
    expect([ids(byNumber.data), byNumber.next_page_url]).toEqual([made.slice(20), null]);
  }

  await apply();
  const second = await (await manager.send('GET', first.next_page_url.slice('/api'.length))).json();
  expect(ids(second.data)).toEqual(made.slice(20));
});

test('a customer is one row, from the latest case that matches', async () => {
  const { master, agent, stranger, apply } = await openFirm();
  const customer_id_card_no = '900101145678';
  const earlier = await apply({ customer_id_card_no, customer_name: 'Aida Zain' });
  const later = await apply({ customer_id_card_no, customer_name: 'Aida Omar', referral: stranger.referral_code });
  expect(ids(await master.all('GET /customers'))).toEqual([later]);
  expect(ids(await master.all('GET /customers', { search: 'aida' }))).toEqual([later]);
  expect(ids(await master.all('GET /customers', { search: 'zain' }))).toEqual([earlier]);
  expect(ids(await master.all('GET /customers', { branch: agent.branch.id }))).toEqual([earlier]);
});
