import { expect, test } from 'vitest';
import { openDump } from '../../testing/dump';
import { openFirm } from '../../testing/firm';
import { DAY } from '../../testing/portal';
import { saveProspect } from '../../testing/prospects';
import { importOf, uploaded } from './testing/in-browser';
import { importInto, OLD_BOOK } from './testing/spreadsheets';

const outcomes = ({ rows }) => rows.map(({ outcome, remarks }) => [outcome, ...remarks].join(' '));

const ways = {
  'the command with --full': (firm) => importInto(firm.portal, OLD_BOOK, { full: true }),
  async 'the browser'(firm) {
    const book = await uploaded(firm, OLD_BOOK);
    await book.choose({ agent_id: firm.colleague.id });
    await book.confirm();
  },
};

test.each(Object.keys(ways))(
  '%s brings debts, people, pay, follow-ups and prospects, and issues nothing',
  async (way) => {
    const firm = await openFirm();
    const { portal, master, agent, processor } = firm;
    await master.call('PATCH /commission-rates', { body: { lead: '30' } });
    await ways[way](firm);
    await portal.runFor(DAY, DAY / 2);

    const owed = await master.call('GET /owed');
    expect(owed.data.map(({ id, balance, paid_out_on }) => [id, balance, paid_out_on])).toEqual([
      [1, '2500.00', '2025-04-03'],
      [2, '2250.00', '2025-04-04'],
    ]);
    expect((await firm.otherManager.read(1)).gross_income).toBe('4200.00');
    expect((await processor.call('GET /loans/{id}/desk', { params: { id: 1 } })).data).toMatchObject({
      follow_up: { date: '2026-06-20', note: 'Ask for the rest' },
      fees: { agreed: '3500.00', collected: '1000.00', balance: '2500.00' },
    });
    expect(JSON.stringify(await agent.call('GET /today'))).toContain('陈美玲');
    expect((await agent.call('GET /prospects/{id}', { params: { id: 1 } })).data).toMatchObject({
      name: 'Encik Azlan',
      phone: '+60175550101',
      callback_on: '2026-06-18',
      note: 'Status: Hot\nGaji: 3000',
    });
    expect(await firm.colleague.all('GET /prospects', { state: 'lost' })).toMatchObject([{ name: 'Puan Rosnah' }]);
    expect(await importOf(firm, 1).read()).toMatchObject({
      state: 'done',
      added: { cases: 3, prospects: 2 },
      skipped: 1,
    });

    const dump = await openDump(portal);
    const rows = await dump.read();
    await dump.close();
    for (const table of ['billing_documents', 'commission_shares', 'notifications', 'automatic_mails']) {
      expect(rows[table], table).toEqual([]);
    }
    await portal.runFor(5 * DAY, DAY / 2);
    expect(JSON.stringify(await processor.all('GET /notifications'))).toContain('A follow-up is due: Ask for the rest');
  },
);

test('without --full the command reads none of that, and leaves nothing to undo', async () => {
  const { portal, master } = await openFirm();
  const report = await importInto(portal, OLD_BOOK);
  expect(report.tables[0].ignored).toEqual(['Agreed Fee', 'Cawangan', 'PIC', 'Gaji', 'Follow-up', 'Next action']);
  expect(outcomes(report).slice(4)).toEqual(['skipped No. KP is empty.', 'skipped No. KP is empty.']);
  expect((await master.call('GET /owed')).data).toEqual([]);
  expect((await master.call('GET /imports')).data).toEqual([]);
});

test('a phone that a case, a prospect or another row has makes no second prospect', async () => {
  const firm = await openFirm();
  const id = await firm.apply();
  await saveProspect(firm.agent, { phone: '017-555 0101' });
  const rows = `Name,IC,Phone
    Applied,,0123456789
    Saved,,+60 17 555 0101
    Early,,0175550102
    Case,900101145678,0175550102
    New,,0175550103
    Again,,175550103
    Unreachable,,ask her son
    Nothing,,`;
  expect(outcomes(await importInto(firm.portal, rows, { full: true }))).toEqual([
    `known Case #${id} has the same phone.`,
    'known A prospect has the same phone.',
    'known Row 5 has the same phone.',
    'taken',
    'taken',
    'known Row 6 has the same phone.',
    expect.stringContaining('skipped Phone "ask her son"'),
    'skipped IC is empty.',
  ]);
});

test('a contact with two phone numbers becomes a prospect under the first, with both in its note', async () => {
  const { portal } = await openFirm();
  await importInto(portal, 'Name,IC,Phone\nAida,,017-555 0101 / 019-876 5432', { full: true });
  expect(portal.sql('select phone, note from prospects')).toEqual([
    { phone: '+60175550101', note: 'Phone: 017-555 0101 / 019-876 5432' },
  ]);
});

test('a wrong fee skips its row, and any other wrong value goes into the log', async () => {
  const { portal, master } = await openFirm();
  const rows = `Name,IC,Agreed fee,Branch,Assignee,Follow-up,Follow-up note
    Aida,900101145678,"7,50",,,,
    Bala,900101145679,80%,,,,
    Chong,900101145680,,Kuching,Siti Aminah,next week,Call him`;
  const [aida, bala] = outcomes(await importInto(portal, rows, { full: true }));
  expect([aida, bala]).toEqual([
    expect.stringMatching(/^skipped Agreed fee "7,50"/),
    expect.stringMatching(/^skipped Agreed fee "80%"/),
  ]);
  expect((await master.read(1)).comments[0].content).toContain(
    'Branch: Kuching\nAssignee: Siti Aminah\nFollow-up: next week\nFollow-up note: Call him',
  );
});
