import { expect, onTestFinished, test } from 'vitest';
import { statuses } from '@/lib/domain/statuses';
import { openFirm } from '../../testing/firm';
import { DAY } from '../../testing/portal';

test("a status stalls after the days in its own row, also where its group's others differ", async () => {
  const row = statuses.pending_for_documents;
  const usual = { ...row };
  row.stalledAfterDays = 2;
  onTestFinished(() => Object.assign(row, usual));

  const { portal, master, caseAt } = await openFirm();
  const [quick, ordinary] = [await caseAt('pending_for_documents'), await caseAt('pending_agreement_signed')];
  async function stalledAfter(days) {
    portal.wait(days * DAY);
    return (await master.all('GET /loans', { attention: 1 })).map(({ id }) => id);
  }
  expect([await stalledAfter(1), await stalledAfter(1), await stalledAfter(5)]).toEqual([
    [],
    [quick],
    [ordinary, quick],
  ]);
});
