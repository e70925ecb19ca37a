import { packChanges } from '../../../cases/core/changes';
import { peopleOf } from '../../../cases/core/tables';
import type { Chance } from '../chance';
import type { DemoEvent } from '../history';
import { dayOf, logAfter, type Story } from './story';

/** Most fees are paid at once, some in two parts, and of a few the second part is written off. */
export function inventFees({ between, oneIn, digits }: Chance, story: Story) {
  const { row, events } = story;
  const at = (status: string) => events.find((event) => event.kind === 'status' && event.status === status);
  const approval = at('loan_approved');
  if (!approval) return { agreed: [], payments: [] };

  const payment = ({ created_at, user_id }: DemoEvent, amount_sen: number) => ({
    ...peopleOf(row),
    amount_sen,
    paid_on: dayOf(story, created_at),
    reference: `TT${digits(8)}`,
    user_id,
    created_at,
  });
  const [disbursal, closing] = [at('loan_disbursed'), at('fees_collected')];
  const due = row.fee_sen || (row.approved_sen * between(3, 6)) / 100;
  const written_off_sen = closing && oneIn(15) ? between(2, 8) * 10_000 : 0;
  const agreed_sen = due + written_off_sen;
  logAfter(story, approval, { kind: 'agreed_fee' }, { details: { sen: agreed_sen } });

  const payments = [];
  const deposit = disbursal && oneIn(closing ? 5 : 2) ? due / 2 : 0;
  if (disbursal && deposit) {
    payments.push(payment(disbursal, deposit));
    logAfter(
      story,
      disbursal,
      { kind: 'payment' },
      { details: { sen: deposit, day: dayOf(story, disbursal.created_at) } },
    );
  }
  if (closing) {
    payments.push(payment(closing, due - deposit));
    closing.changes = packChanges({ money: { fee_collected: { from: deposit, to: due } } });
  }
  if (closing && written_off_sen) {
    const writeOff = { kind: 'write_off', user_id: story.hqId, comment: 'Waived for a referral.' } as const;
    logAfter(story, closing, writeOff, { details: { sen: written_off_sen } });
  }
  row.fee_sen = closing ? due : deposit;
  return { agreed: [{ agreed_sen, written_off_sen }], payments };
}
