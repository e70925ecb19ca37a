import { addDays } from '@/lib/domain/calendar';
import { DEFAULT_CEILING_PERCENT, type Debt, monthlyTotal } from '@/lib/domain/desk/estimate';
import { isOpen } from '@/lib/domain/pipeline';
import type { FollowUpColumns } from '../../../desk/follow-ups/follow-up';
import type { Db } from '../../../platform/database/database';
import { inBatches } from '../../../platform/database/expressions';
import { DAY } from '../../../platform/durations';
import type { Chance } from '../chance';
import { inventSubmissions } from './banks';
import { inventFees } from './fees';
import { dayOf, logAfter, type Story } from './story';

const FOLLOW_UP_NOTES = ['Call the client after 6 pm.', 'Ask how things stand.', 'Check for the new pay slip.'];
const RECENT = 30 * DAY;

function inventAffordability({ between, oneIn }: Chance, story: Story) {
  const submitted = story.events[1];
  if (!submitted || story.now - story.row.created_at > 2 * RECENT || oneIn(3)) return [];
  logAfter(story, submitted, { kind: 'affordability' });
  const { gross_income_sen, wanted_amount_sen, employer_type } = story.row;
  const byPayroll = employer_type === 'government';
  const net_income_sen = ((gross_income_sen ?? 0) * between(83, 88)) / 100;
  const share = (percent: number) => Math.round((net_income_sen * percent) / 10_000) * 100;
  const card = share(between(3, 8));
  const debts: Debt[] = [
    { name: 'Car', instalment: share(between(10, 40)), balance: null, is_deducted: byPayroll, settle: false },
    { name: 'Credit card', instalment: card, balance: 20 * card, is_deducted: false, settle: !byPayroll },
  ];
  return [
    {
      net_income_sen,
      gross_income_sen,
      employer_type: null,
      commitments_sen: monthlyTotal(debts),
      debts: JSON.stringify(debts),
      wanted_sen: wanted_amount_sen ?? 0,
      rate_bp: byPayroll ? 620 : 890,
      rate_type: 'reducing' as const,
      months: 84,
      basis: byPayroll ? ('gross' as const) : ('net' as const),
      ceiling_percent: DEFAULT_CEILING_PERCENT,
    },
  ];
}

function inventFollowUp({ between, oneIn, pick }: Chance, story: Story): FollowUpColumns {
  const { row, now } = story;
  const last = story.events.at(-1);
  if (!last?.user_id || !isOpen(row.status) || now - last.created_at > RECENT || !oneIn(3)) {
    return { follow_up_on: null, follow_up_note: null, follow_up_user_id: null, reminder_on: null };
  }
  const day = addDays(dayOf(story, now), oneIn(2) ? 0 : between(1, 10));
  const note = pick(FOLLOW_UP_NOTES);
  const set = logAfter(story, last, { kind: 'follow_up', comment: note }, { details: { day } });
  const isDue = day === dayOf(story, now);
  const created_at = Math.max(last.created_at, now - between(5, 300) * 60_000);
  if (isDue) logAfter(story, set, { kind: 'follow_up_due', user_id: null, comment: note, created_at });
  return { follow_up_on: day, follow_up_note: note, follow_up_user_id: last.user_id, reminder_on: isDue ? null : day };
}

export function inventDesk(chance: Chance, story: Story) {
  return {
    affordability: inventAffordability(chance, story),
    submissions: inventSubmissions(chance, story),
    ...inventFees(chance, story),
    followUp: inventFollowUp(chance, story),
  };
}

type DemoDesk = ReturnType<typeof inventDesk>;

export async function insertDesks(tx: Db, ids: number[], cases: { desk: DemoDesk }[]): Promise<void> {
  const batchesOf = <Row>(part: (desk: DemoDesk) => Row[]) =>
    inBatches(cases.flatMap(({ desk }, index) => part(desk).map((row) => ({ case_id: ids[index] ?? 0, ...row }))));
  const inserts = [
    ...batchesOf((desk) => desk.affordability).map((rows) => tx.insertInto('affordability').values(rows)),
    ...batchesOf((desk) => desk.submissions).map((rows) => tx.insertInto('bank_submissions').values(rows)),
    ...batchesOf((desk) => desk.agreed).map((rows) => tx.insertInto('agreed_fees').values(rows)),
    ...batchesOf((desk) => desk.payments).map((rows) => tx.insertInto('fee_payments').values(rows)),
  ];
  for (const insert of inserts) await insert.execute();
}
