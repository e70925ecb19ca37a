import { expect, test } from 'vitest';
import { openFirm, PASSWORD } from '../../testing/firm';
import { customer } from '../../testing/one-customer';

test('retention is off by default, and then erases at night exactly what its preview shows', async () => {
  const { portal, caseAt, master: earlier } = await openFirm();
  const old = [await caseAt('customer_cancelled', customer), await caseAt('fees_collected')];
  await caseAt('processing_under_bank', customer);
  const reopened = await caseAt('drop_unqualified');
  portal.setTime('2026-06-20T04:00:00Z');
  expect((await earlier.move(reopened, 'new', { comment: 'Back again' })).status).toBe(200);
  await caseAt('customer_unreachable');

  async function erasedAfterJobs(malaysianTime) {
    portal.setTime(`${malaysianTime}:00+08:00`);
    await portal.backend.confirmClock();
    await portal.backend.runDueTasks();
    return portal.sql('select id from cases where erased_at is not null order by id').map(({ id }) => id);
  }
  expect(await erasedAfterJobs('2027-06-16T03:00')).toEqual([]);

  const master = await portal.logIn(earlier.email, PASSWORD);
  const preview = async (months) => (await master.call('GET /retention/preview', { query: { months } })).data;
  expect((await master.call('GET /retention')).data.months).toBeNull();
  expect(await preview(12)).toMatchObject({ case_count: 2, oldest: old.map((id) => ({ id })) });
  expect((await preview(13)).case_count).toBe(0);
  await master.call('PUT /retention', { body: { months: 12 } });

  expect(await erasedAfterJobs('2027-06-16T15:00')).toEqual([]);
  expect(await erasedAfterJobs('2027-06-17T03:00')).toEqual(old);
  expect(portal.sql('select * from unscrubbed_erasures'), 'scrubbed in the same night').toEqual([]);
  expect(await master.all('GET /loans', { search: customer.customer_id_card_no })).toHaveLength(1);
  expect((await master.all('GET /access-trail', { search: `#${old[0]}` }))[0].action).toBe('case_expired');

  await master.call('PUT /retention', { body: { months: null } });
  expect(await erasedAfterJobs('2027-06-25T03:00')).toEqual(old);
});
