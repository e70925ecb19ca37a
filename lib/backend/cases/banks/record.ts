import { isOpenSubmission } from '@/lib/domain/desk/outcomes';
import type { StaffContext } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import type { BankNews } from '../core/bank-news';
import { describeBankNews } from '../core/bank-news';
import { isEmpty, type MoneyChanges } from '../core/changes';
import { defineEvents } from '../core/events';
import { moneyColumns } from '../core/money';
import { moveCase, type Step } from '../core/move';
import { logEvent } from '../core/record-event';
import { saveCase } from '../core/save';
import type { StoredCase } from '../core/tables';
import { newsOf, type Revision, saveRevisions } from './revisions';
import type { Submission } from './submissions';

export const bankEvents = defineEvents({
  bank: {
    logged: (details) => describeBankNews(details as BankNews),
    news: (actor, details) => `${actor}: ${describeBankNews(details as BankNews)}`,
  },
});

interface BankChange {
  /** The case's submissions as they were. */
  submissions: Submission[];
  /** The one that staff entered comes first. */
  revisions: Revision[];
  step?: Step;
  money?: MoneyChanges;
  comment: string | null;
}

/** One bank's no is not the case's while another may still say yes. */
function leavesStatusAlone({ submissions, revisions: [entered] }: BankChange): boolean {
  const others = submissions.filter(({ id }) => id !== entered?.before?.id);
  return entered?.after.outcome === 'rejected' && others.some(isOpenSubmission);
}

function amountOfAcceptedOffer(stored: StoredCase, revisions: Revision[]): MoneyChanges {
  const to = revisions.find(
    ({ before, after }) =>
      after.offer_answer === 'accepted' &&
      (before?.offer_answer !== 'accepted' || before.offer_sen !== after.offer_sen),
  )?.after.offer_sen;
  return to && to !== stored.approved_sen ? { approved_loan_amount: { from: stored.approved_sen, to } } : {};
}

/** Saves submissions, the approved amount and the status under one log entry, wherever they were entered. */
export async function recordBankChange(context: StaffContext, tx: Db, stored: StoredCase, change: BankChange) {
  const { revisions, step, comment } = change;
  const restores = await saveRevisions(tx, stored.id, revisions, context.now());
  const money = { ...amountOfAcceptedOffer(stored, revisions), ...change.money };
  const banks = revisions.map(newsOf);
  if (step && !leavesStatusAlone(change)) {
    return moveCase(context, tx, stored, step, comment, { money, banks, restores });
  }
  const [details, ...others] = banks;
  if (!details) return;
  const after = isEmpty(money) ? stored : await saveCase(context, tx, stored, moneyColumns(money));
  await logEvent(context, tx, after, bankEvents.bank, { comment, details, banks: others, money });
}
