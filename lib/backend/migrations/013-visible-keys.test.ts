import { expect, onTestFinished, test } from 'vitest';
import { spreadOut } from '../cases/core/search-keys';
import { openFirm } from '../testing/firm';
import { dropUnseenFromKeys } from './013-visible-keys';
import { migrations } from './list';

test('names and links whose keys held a variation selector are still found', async () => {
  const { portal, master, applicant, hire, apply } = await openFirm();
  const name = 'Mei ❤\ufe0f Ling';
  const key = name.toLowerCase();
  const id = await apply({ customer_name: name });
  const agent = await hire('mei', name, 'agent', master.branch);
  portal.sql('update cases set search_text = ?', `${key}\n${spreadOut(key)}`);
  portal.sql('update users set name_key = ? where id = ?', key, agent.id);
  portal.sql('update referral_codes set code_key = ? where made_for_id = ?', 'mei❤\ufe0fling', agent.id);
  portal.sql("update branches set name = ?, name_key = ? where name = 'Melaka'", 'Ipoh\ufe0f', 'ipoh\ufe0f');
  migrations['999-again'] = dropUnseenFromKeys;
  onTestFinished(() => delete migrations['999-again']);
  await portal.restart();

  for (const search of [name, 'mei ❤ ling', '❤']) {
    expect(await master.all('GET /loans', { search })).toMatchObject([{ id }]);
  }
  expect(await master.all('GET /users', { name })).toMatchObject([{ id: agent.id }]);
  await applicant.call('GET /verify-referral', { query: { ref: agent.referral_code } });
  expect(await master.all('GET /branches', { name: 'ipoh' })).toHaveLength(2);
});
