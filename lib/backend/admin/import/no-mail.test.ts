import { expect, test } from 'vitest';
import { firmWithMail } from '../../testing/mail-server';
import { DAY } from '../../testing/portal';
import { importInto } from './testing/spreadsheets';

test('an imported case gets the mail that staff send, and none by itself', async () => {
  const { portal, mailbox, master } = await firmWithMail();
  const rows = [
    'Name,IC,Email,Status',
    'Aida,900101145678,aida@example.test,Loan Approved',
    'Bala,880202031122,bala@example.test,New',
  ];
  await importInto(portal, rows.join('\n'));
  const [{ id }] = await master.all('GET /loans', { search: 'Bala' });
  await master.call('POST /loans/{id}/requests', { params: { id }, body: { types: ['epf'] } });
  await master.move(id, 'loan_approved', { comment: 'Approved' });
  await portal.runFor(6 * DAY, DAY / 2);
  expect(mailbox.mails.map(({ subject }) => subject)).toEqual([`Documents needed for your loan application #${id}`]);
});
