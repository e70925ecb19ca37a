import { expect, test } from 'vitest';
import { pdf } from './testing/files';
import { openFirm } from './testing/firm';

test('a case goes from the shared link to fees collected, and is all there after a restart', async () => {
  const { portal, master, agent, processor, manager, applicant, apply } = await openFirm();
  const referral = await applicant.call('GET /verify-referral', { query: { ref: 'SitiAminah' } });
  expect(referral.data.advisor_name).toBe('Siti Aminah');

  const statement = await applicant.upload(await pdf(), 'SitiAminah');
  const id = await apply({ bank_statement: [statement.url] });
  expect(await agent.all('GET /my-cases')).toMatchObject([{ id, status: 'new', branch_name: 'Ipoh' }]);
  expect(await manager.all('GET /loans', { search: 'izzah' })).toMatchObject([{ id }]);
  expect((await agent.move(id, 'submitted')).status).toBe(200);
  expect(await master.read(id)).toMatchObject({ quick_assign: true, lead_name: 'Siti Aminah' });
  await master.assign(id, processor);

  const steps = [
    ['proceed_to_agreement'],
    ['pending_agreement_signed'],
    ['agreement_signed'],
    ['documents_submitted'],
    ['processing_under_bank'],
    ['loan_approved', { approved_loan_amount: '70,000' }],
    ['loan_agreement_signed'],
    ['loan_disbursed'],
    ['fees_collected', { fee_collected: 'RM 3,500.5' }],
  ];
  for (const [status, money] of steps) expect((await processor.move(id, status, money)).status).toBe(200);

  await portal.restart();
  const finished = await agent.read(id);
  expect(finished).toMatchObject({ status: 'fees_collected', assignee_name: 'Priya Nair', agreement_was_signed: true });
  expect(finished.comments).toHaveLength(12);
  expect((await agent.open(statement.url)).status).toBe(200);
  for (const viewer of [master, manager, agent, processor]) {
    expect(await viewer.overview()).toMatchObject({
      total_loans: 1,
      fees_collected: 1,
      total_approved_loan_amount: '70000.00',
      total_fee_collected: '3500.50',
    });
  }
  expect(await master.all('GET /customers')).toMatchObject([{ id, customer_phone: '+60123456789' }]);
});
