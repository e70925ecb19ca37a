import sharp from 'sharp';
import { renderSVG } from 'uqr';
import { startingAgreement } from '@/lib/domain/applicant/starting-agreement';
import { storeQr } from '../../../applicant/billing/settings';
import type { Services } from '../../../platform/context';
import { toJpeg } from '../../../platform/files/images';
import type { Team } from '../team';

/** It holds a sentence, so that no banking app can pay anyone with it. */
const drawQr = () => toJpeg(sharp(Buffer.from(renderSVG('A sample for the demo. It pays nobody.', { border: 4 }))));

/** The published agreement, the account, and the rates. Gives the master's id. */
export async function seedMoneySettings({ transact }: Services, { members }: Team, founded: number): Promise<number> {
  const qr = (await drawQr()).toString('base64');
  const masterId = members.find(({ role }) => role === 'master')?.id ?? 0;
  const managers = members.filter(({ role }) => role === 'manager');
  await transact([], async (tx) => {
    await tx
      .updateTable('business')
      .set({
        registration_number: '000000000000 (DEMO)',
        address: '1 Jalan Contoh\n50450 Kuala Lumpur',
        bank_name: 'Demo Bank',
        account_name: 'Amanah Advisory',
        account_number: '000000000000',
        lead_bp: 3000,
        assignee_bp: 1000,
        manager_bp: 500,
      })
      .execute();
    await storeQr(tx, qr);
    await tx
      .insertInto('agreement_texts')
      .values({ ...startingAgreement, user_id: masterId, created_at: founded })
      .execute();
    await tx
      .insertInto('commission_managers')
      .values(managers.map(({ id, branch_id }) => ({ branch_id, user_id: id })))
      .execute();
  });
  return masterId;
}
