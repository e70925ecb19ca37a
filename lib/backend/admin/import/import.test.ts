import { expect, test } from 'vitest';
import { answers, openFirm } from '../../testing/firm';
import { everythingIn } from '../backup/testing/archives';
import { importInto } from './testing/spreadsheets';

const CASES = `Nama,No. KP,No. Telefon,Ejen,Status,Tarikh,Jumlah Lulus (RM),Yuran,Catatan,Cawangan
Devi A/P Raman,900101-14-5678,012-345 6789,Siti Aminah,Selesai,03/04/2025,"RM 70,000","3,500.50",Paid in cash,Ipoh
陈美玲,010203-04-0506,call her son,,,,,,,
Devi A/P Raman,900101145678,,stranger@teguh.test,Batal,1/2/2024,,,,

Lim @ Adam,850505-10-1234,,Someone Who Left,Lulus,15 Mac 2026,5000,,,
Devi again,900101-14-5678,,,,3-4-2025,,,,
No Such Day,010229-14-5678,,,KIV,31/02/2025,"7,50",,,
,880808-08-8888,,,,1/1/2027,,,,
`;

test('each row is taken or explained, nobody is notified, and a second run adds nothing', async () => {
  const { portal, master, agent, manager } = await openFirm();
  const untouched = await everythingIn(portal);
  const rehearsal = await importInto(portal, CASES, { dryRun: true });
  expect(await everythingIn(portal)).toEqual(untouched);

  const { rows, tables } = await importInto(portal, CASES);
  expect(rehearsal.rows).toEqual(rows.map((row) => ({ ...row, caseId: undefined })));
  expect(tables[0].ignored).toEqual(['Cawangan']);
  expect(rows.map(({ row, outcome, caseId, remarks }) => [row, outcome, caseId, ...remarks])).toEqual([
    [2, 'taken', 2],
    [3, 'taken', 4, expect.stringContaining('No. Telefon "call her son" goes into the log')],
    [4, 'taken', 1],
    [6, 'taken', 3, 'Ejen "Someone Who Left" is not a user, so the case goes to Daniel Wong.'],
    [7, 'known', undefined, 'Row 2 has the same IC and date.'],
    [
      8,
      'skipped',
      undefined,
      expect.stringContaining('there is no date 010229'),
      'Status "KIV": There is no such status.',
      'Tarikh "31/02/2025": It is not a date like 31/12/2024.',
      'Jumlah Lulus (RM) "7,50": Please enter an amount like 7,000.50.',
    ],
    [9, 'skipped', undefined, 'Nama is empty.', 'Tarikh "1/1/2027": It is after today.'],
  ]);

  const devi = await agent.read(2);
  expect(devi).toMatchObject({
    customer_phone: '+60123456789',
    status: 'fees_collected',
    created_at: '2025-04-03T04:00:00.000Z',
    is_repeating: true,
    comments: [{ content: 'Imported from row 2 of a spreadsheet, at Fees Collected.\nPaid in cash' }],
  });
  expect((await master.read(4)).comments[0].content).toContain('No. Telefon: call her son');
  expect(await manager.all('GET /loans', { search: '美玲' })).toMatchObject([{ id: 4, status: 'new' }]);
  expect(await master.overview()).toMatchObject({
    total_loans: 4,
    cancelled: 1,
    total_approved_loan_amount: '75000.00',
    total_fee_collected: '3500.50',
  });
  expect(portal.sql('select amount_sen, paid_on from fee_payments')).toEqual([
    { amount_sen: 350_050, paid_on: '2025-04-03' },
  ]);
  expect([portal.sql('select id from notifications'), portal.sql('select id from tasks')]).toEqual([[], []]);
  expect((await master.edit(4, { customer_phone: '0123456789' })).status).toBe(200);
  expect((await master.call('GET /loan/{id}/pdf', { params: { id: 4 } })).content.length).toBeGreaterThan(0);

  portal.setTime('2026-06-20T04:00:00Z');
  const again = await importInto(portal, CASES);
  expect(again.rows.map(({ outcome }) => outcome).join()).toBe('known,known,known,known,known,skipped,skipped');
  expect((await master.overview()).total_loans).toBe(4);
});

test('two imports at once add each case once', async () => {
  const { portal, master } = await openFirm();
  const rows = Array.from({ length: 450 }, (_, index) => `Client ${index},85050510${1000 + index}`);
  await Promise.all([1, 2].map(() => importInto(portal, ['name,ic', ...rows].join('\n'))));
  expect((await master.overview()).total_loans).toBe(450);
});

test('our own field names, and our own export, are read back', async () => {
  const { portal, master } = await openFirm();
  await importInto(portal, [Object.keys(answers), Object.values(answers).map((value) => `"${value}"`)].join('\n'));
  const stored = { customer_id_card_no: '900101145678', customer_phone: '+60123456789' };
  expect(await master.read(1)).toMatchObject({
    ...answers,
    ...stored,
    emergency_contact_phone: '+60132223344',
    disbursement_acc_no: '514012345678',
  });

  const other = await openFirm();
  const { tables } = await importInto(other.portal, (await master.call('GET /loans/toExcel')).content);
  expect(tables[0].ignored).toEqual([]);
  const { customer_name, customer_home_address, employment_company_name, employment_position } = answers;
  expect(await other.master.read(1)).toMatchObject({
    ...stored,
    ...{ customer_name, customer_home_address, employment_company_name, employment_position },
  });
});

test('an agent must be certain', async () => {
  const { portal, hire, manager } = await openFirm();
  await hire('namesake', 'Siti Aminah', 'agent', manager.branch);
  const file = 'Name,IC,Agent\nAli,900101145678,siti aminah';
  expect((await importInto(portal, file)).rows).toMatchObject([
    { outcome: 'skipped', remarks: [expect.stringContaining('Several users')] },
  ]);
  await expect(importInto(portal, file, { agent: 'nobody@teguh.test' })).rejects.toThrow(
    'nobody has nobody@teguh.test',
  );
});
