import { request } from '@playwright/test';
import { owner, setupLink } from './story';
import { answerOf } from './team';

export const REFERRAL = 'FaridHassan';

/** Sets a new portal up through its API, and resolves to the master's way to call it. */
export async function setUpBusiness(portal) {
  const master = await request.newContext({ baseURL: portal.url });
  const business = { business_name: 'Teguh', business_phone: '03-2161 0000', business_email: 'hello@teguh.test' };
  const token = new URL(setupLink(portal)).searchParams.get('token');
  await answerOf(master.post('/api/setup', { data: { ...business, ...owner, token } }));
  return master;
}
