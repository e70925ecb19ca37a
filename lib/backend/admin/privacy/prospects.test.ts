import JsZip from 'jszip';
import { expect, test } from 'vitest';
import { newPhone, ref } from '../../testing/applicant';
import { openDump } from '../../testing/dump';
import { photo } from '../../testing/files';
import { openFirm } from '../../testing/firm';
import { customer, isTheirs, MARK } from '../../testing/one-customer';
import { DAY } from '../../testing/portal';
import { saveProspect } from '../../testing/prospects';

const theirs = { name: MARK, phone: customer.customer_phone, note: MARK, source: 'event' };

test('a prospect is exported and erased with the form that they started, and is still counted', async () => {
  const firm = await openFirm();
  const { portal, master, agent } = firm;
  const { params, token, estimate } = await saveProspect(agent, theirs);
  await estimate({
    net_income: 4000,
    wanted_amount: 9000,
    rate: 5,
    months: 60,
    debts: [{ name: MARK, instalment: 1 }],
  });
  const [own, friend] = [newPhone(firm), newPhone(firm)];
  await own.save({ prospect: token, entries: customer, id_card: [(await own.upload(await photo(), ref)).url] });
  await friend.save({ prospect: token });

  const zip = await JsZip.loadAsync((await master.call('GET /prospects/{id}/export', { params })).content);
  const json = await zip.file('records.json').async('string');
  expect(JSON.parse(json)).toMatchObject({ prospects: [theirs], drafts: [{ customer_name: customer.customer_name }] });
  expect([json.includes(token), zip.file(/^unfinished.*jpg$/).length]).toEqual([false, 1]);

  await master.call('POST /prospects/{id}/erase', { params });
  const dump = await openDump(portal);
  expect(
    Object.values(await dump.read())
      .flat()
      .filter(isTheirs),
  ).toEqual([]);
  await dump.close();
  expect([await portal.fileIds(), await own.draft(), Boolean(await friend.draft())]).toEqual([[], null, true]);
  expect((await master.refused('GET /prospects/{id}', { params })).status).toBe(404);
  expect((await master.call('GET /reports')).data.sources).toMatchObject([{ source: 'event', prospects: 1 }]);
});

test('a converted prospect goes with its case, and one with only the same phone stays', async () => {
  const { master, agent, apply } = await openFirm();
  const converted = await saveProspect(agent, theirs);
  const spouse = await saveProspect(agent, { ...theirs, name: 'Spouse', allow_duplicate: true });
  const id = await apply({ ...customer, prospect: converted.token });
  await master.move(id, 'loan_approved', { comment: 'Approved' });
  const exported = await JsZip.loadAsync(
    (await master.call('GET /loans/{id}/export-customer', { params: { id } })).content,
  );
  expect(JSON.parse(await exported.file('records.json').async('string')).prospects).toMatchObject([
    { id: converted.id },
  ]);

  await master.call('POST /loans/{id}/erase-customer', { params: { id } });
  expect((await master.refused('GET /prospects/{id}', { params: converted.params })).status).toBe(404);
  expect((await spouse.read()).name).toBe('Spouse');
  expect((await master.call('GET /reports')).data.sources).toEqual([
    { source: 'event', prospects: 2, applied: 1, approved: 1, lost: 0, conversion_percent: 50 },
  ]);
});

test('an untouched prospect goes after a year, unless it applied or has a call to come', async () => {
  const { portal, agent, apply } = await openFirm();
  const save = (name, more) => saveProspect(agent, { name, ...more });
  await save('Untouched');
  await (await save('Lost')).lose('Not interested');
  await save('To call', { callback_on: '2026-06-20' });
  await apply((await save('Applied')).applying);
  const touched = await save('Touched');
  portal.sql('update prospects set updated_at = updated_at - ?', 365 * DAY - DAY / 4);
  await touched.edit({ note: 'Called' });
  const names = () => portal.sql('select name from prospects order by id').map(({ name }) => name);

  await portal.backend.runDueTasks();
  expect(names()).not.toContain(null);
  await portal.runFor(DAY / 2, DAY / 2);
  expect(names()).toEqual([null, null, 'To call', 'Applied', 'Touched']);
  expect(portal.sql("select detail from access_trail where action = 'prospect_expired'")).toHaveLength(2);
});
