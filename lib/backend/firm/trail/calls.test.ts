import { afterAll, beforeAll, expect, test } from 'vitest';
import { answersWithFile } from '@/lib/contract/endpoint';
import { endpointKeys, endpoints } from '@/lib/contract/table';
import { type Firm, openFirm } from '../../testing/firm';
import { applyInEveryWay, callerFor, customer, isTheirs, withOneCustomer } from '../../testing/one-customer';
import { MINUTE } from '../../testing/portal';
import { samples } from '../../testing/samples';

/** Files that hold nothing of a customer. */
const IMPERSONAL = ['GET /business/logo', 'GET /payment-qr'];

let firm: Firm;
beforeAll(async () => {
  firm = withOneCustomer(await openFirm({ shared: true, rateLimits: false }));
  await applyInEveryWay(firm);
});
afterAll(() => firm.portal.close());

const lastId = () => firm.portal.sql('select max(id) as id from access_trail')[0].id;

/** Lists show names all day, which would bury the entries that matter. Anything more than a name counts. */
const showsMoreThanName = (answer) => isTheirs(JSON.stringify(answer).replaceAll(customer.customer_name, ''));

const staffCalls = endpointKeys.filter((key) => !samples[key].endsLogin && samples[key].allowed.length > 0);

test.each(staffCalls)("%s is in the trail, in words, if it hands out a customer's data", async (key) => {
  const sample = await samples[key].request?.(firm);
  firm.portal.wait(5 * MINUTE);
  const before = lastId();
  const answer = await callerFor(firm, key).call(key, sample);
  const entries = firm.portal.sql('select * from access_trail where id > ?', before);

  const handsOut = answersWithFile(endpoints[key].answer) ? !IMPERSONAL.includes(key) : showsMoreThanName(answer);
  const [{ count }] = firm.portal.sql('select count(*) as count from cases where erased_at is null');
  const expected = /export-(customer|records)$/.test(key) ? count : 1;
  if (handsOut) expect(entries, "add it to its feature's `trail`").toHaveLength(expected);
  if (handsOut && key.includes('/loan') && sample?.params) expect(entries[0].case_id).toBe(sample.params.id);
  expect(
    entries.map(({ detail }) => detail),
    "word it in its feature's `trail`",
  ).not.toContain(key);
  expect(isTheirs(JSON.stringify(entries))).toBe(false);
});
