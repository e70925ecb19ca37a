import { expect, test } from 'vitest';
import { openFirm } from '../../testing/firm';

const read = async (user, id) => (await user.call('GET /loans/{id}', { params: { id } })).data;

test('pasted answers are stored as they looked, and found whatever is hidden in the search', async () => {
  const { master, apply } = await openFirm();
  const id = await apply({
    customer_name: 'نور\u200cعين\u2028Ali',
    customer_phone: '+60\ufe0d12-555 0101',
    customer_home_address: 'No 7\v2 Jalan Melur',
  });
  await apply();
  await master.edit(id, { approved_loan_amount: '7,0\ufe0f00', fee_collected: '\u200e' });
  expect(await read(master, id)).toMatchObject({
    customer_name: 'نور\u200cعين Ali',
    customer_phone: '+60125550101',
    customer_home_address: 'No 7\n2 Jalan Melur',
    approved_loan_amount: '7000.00',
    fee_collected: '0.00',
  });
  for (const search of ['نورعين', 'نور\u200cعين\vali', '012-555\ufe0d 0101', `#\u3164${id}`]) {
    expect(await master.all('GET /loans', { search }), search).toMatchObject([{ id }]);
  }
});

test('an old case that comes back as it was stored is not changed', async () => {
  const { portal, master, apply } = await openFirm();
  const id = await apply();
  const old = { mother_name: '\u3164', customer_home_address: 'No 7\u20282 Jalan Melur' };
  portal.sql('update cases set mother_name = ?, customer_home_address = ?', ...Object.values(old));
  const { version } = await read(master, id);
  await master.call('PUT /loans/{id}', { params: { id }, body: old });
  expect(await read(master, id)).toMatchObject({ ...old, version });
});
