import { expect, test } from 'vitest';
import { banks } from '@/lib/domain/application/choices';
import { deskOf } from '../../testing/desk';
import { openFirm } from '../../testing/firm';

async function openList() {
  const firm = await openFirm();
  const { master, caseAt } = firm;
  const all = async () => (await master.call('GET /lenders')).data;
  const named = async (name) => (await all()).find((lender) => lender.name === name);
  const on = (key) => async (name, body) => master.attempt(key, { params: { id: (await named(name)).id }, body });
  async function submitTo(...names) {
    const id = await caseAt('documents_submitted');
    const desk = deskOf(master, id);
    for (const bank of names) expect((await desk.submit({ bank })).status).toBe(200);
    return { id, desk, banks: async () => (await desk.read()).submissions.map(({ bank }) => bank) };
  }
  return {
    ...{ ...firm, all, named, submitTo },
    add: (body) => master.attempt('POST /lenders', { body }),
    edit: on('PATCH /lenders/{id}'),
    remove: on('DELETE /lenders/{id}'),
    merge: async (name, into) => on('POST /lenders/{id}/merge')(name, { into_id: (await named(into)).id }),
  };
}

test('a new firm has the names of the usual lenders, and no rule', async () => {
  const lenders = await (await openList()).all();
  expect(lenders.map(({ name }) => name)).toEqual(
    expect.arrayContaining([...banks.slice(0, -1), 'BSN', 'Affin', 'MBSB']),
  );
  expect(lenders.filter(({ name, rate, ceiling }) => name === 'Others' || rate || ceiling)).toEqual([]);
});

test('a lender is saved as people type it', async () => {
  const { add, named } = await openList();
  const contacts = [{ name: 'Puan Liza', phone: '03-2161 0101 ext 4', email: ' Liza@Bank.test' }];
  await add({ name: ' Aeon Credit ', rate: '7.92%', ceiling: '70 %', max_amount: 'RM 100,000', contacts });
  expect(await named('Aeon Credit')).toMatchObject({
    ...{ rate: '7.92', rate_type: 'reducing', ceiling: 70, basis: 'net', max_amount: '100000.00', min_amount: null },
    contacts: [{ phone: '+60321610101 ext 4', email: expect.stringMatching(/^liza@bank.test$/i) }],
  });
});

test('an impossible rule is refused at its field', async () => {
  const { add, edit, all } = await openList();
  const before = await all();
  for (const [field, body] of [
    ['name', { name: ' ' }],
    ['name', { name: 'MAY BANK' }],
    ['rate', { rate: '51' }],
    ['ceiling', { ceiling: 101 }],
    ['ceiling', { ceiling: '%' }],
    ['basis', { basis: 'both' }],
    ['max_months', { max_months: 0 }],
    ['max_age', { max_age: 17 }],
    ['min_amount', { min_amount: 5001, max_amount: 5000 }],
    ['contacts.0.phone', { contacts: [{ name: 'Liza', phone: '12' }] }],
  ]) {
    expect(Object.keys((await add({ name: 'New', ...body })).answer.errors), field).toEqual([field]);
    expect(Object.keys((await edit('RHB', body)).answer.errors), field).toEqual([field]);
  }
  expect(await all()).toEqual(before);
});

test('an unknown bank becomes one lender without rules, however it is spelled, also from the status sheet', async () => {
  const { master, caseAt, all, submitTo } = await openList();
  const count = (await all()).length;
  await Promise.all([submitTo('Aeon Credit'), submitTo('Aeon Credit')]);
  expect(await (await submitTo('AEON-credit.')).banks()).toEqual(['Aeon Credit']);
  await master.move(await caseAt('documents_submitted'), 'processing_under_bank', { bank: 'JCL Credit' });
  const added = (await all()).filter(({ is_in_use }) => is_in_use);
  expect(added).toMatchObject([{ name: 'Aeon Credit', rate: null }, { name: 'JCL Credit' }]);
  expect(await all()).toHaveLength(count + 2);
});

test('after a merge and a rename, the desk, the lists, the filter and the report know one lender, by any name', async () => {
  const { master, edit, merge, named, submitTo } = await openList();
  const [first, both] = [await submitTo('Aeon'), await submitTo('Aeon Credit', 'Aeon')];
  await edit('Aeon', { rate: 8, ceiling: 70, contacts: [{ name: 'Liza' }] });
  await merge('Aeon', 'Aeon Credit');
  await edit('Aeon Credit', { name: 'AEON Credit Service' });
  const name = 'AEON Credit Service';
  expect(await named(name)).toMatchObject({
    rate: '8.00',
    contacts: [{ name: 'Liza' }],
    other_names: ['Aeon', 'Aeon Credit'],
  });

  const later = await submitTo('aeon');
  expect([await first.banks(), await both.banks(), await later.banks()]).toEqual([[name], [name, name], [name]]);
  for (const bank of ['Aeon', name]) {
    expect((await master.all('GET /loans', { bank })).map(({ lenders }) => lenders)).toEqual([[name], [name], [name]]);
  }
  expect((await master.call('GET /loans/banks')).data).toEqual([name]);
  expect((await master.call('GET /reports')).data.banks).toMatchObject([{ bank: name, submissions: 4 }]);

  expect((await first.desk.submit({ bank: 'Aeon Credit' })).answer.message).toBe(
    `This case is already waiting at ${name}`,
  );
  expect((await both.desk.edit((await both.desk.read()).submissions[0], { reference: 'PL-1' })).status).toBe(200);
});

test('a lender in use can be retired but not deleted, and its earlier name stays its own', async () => {
  const { add, edit, remove, named, submitTo } = await openList();
  await submitTo('RHB');
  expect((await remove('RHB')).answer.message).toContain('retired but not deleted');
  await edit('RHB', { is_retired: true, name: 'RHB Bank' });
  expect(await named('RHB Bank')).toMatchObject({ is_retired: true, is_in_use: true });
  expect((await add({ name: 'rhb' })).answer.message).toBe('This is another name of RHB Bank');

  await edit('UOB', { name: 'UOB Malaysia' });
  expect([(await add({ name: 'UOB' })).status, (await remove('UOB Malaysia')).status]).toEqual([200, 200]);
  expect(await named('UOB Malaysia')).toBeUndefined();
});

test('undoing a removal brings its lender back, if that was deleted meanwhile', async () => {
  const { master, named, remove, submitTo } = await openList();
  const { id, desk } = await submitTo('JCL');
  await desk.remove((await desk.read()).submissions[0]);
  await remove('JCL');
  await master.move(id, 'processing_under_bank', { undo: true });
  expect(await named('JCL')).toMatchObject({ is_in_use: true });
});

test('two people change different rules of one lender, and not the same', async () => {
  const { edit, named } = await openList();
  const { version } = await named('BSN');
  await edit('BSN', { rate: 6, version });
  await edit('BSN', { max_age: 60, version });
  expect((await edit('BSN', { rate: 7, version })).answer.message).toBe('The rate is now 6.00%');
  expect(await named('BSN')).toMatchObject({ rate: '6.00', max_age: 60 });
});
