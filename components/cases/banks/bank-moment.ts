import type { Entries, Typed } from '@/components/forms/entries';
import { type Rules, refused } from '@/components/forms/rules';
import type { CalendarDate } from '@/lib/domain/calendar';
import { bankMomentForm, type DayRange } from '@/lib/domain/desk/forms';
import { lenderKey } from '@/lib/domain/desk/lender-form';
import { answerable, isOpenSubmission } from '@/lib/domain/desk/outcomes';
import { groupThousands } from '@/lib/domain/money';
import { bankMomentOf } from '@/lib/domain/statuses';
import type { BanksAndFees } from '../use-case';
import { newSending, offerTermsOf } from './entries';

export const ANOTHER_BANK = 'another';

/** Which submission a change of status is about. */
function subjectOf(desk: BanksAndFees | undefined, { status = '', submission_id: picked }: Typed) {
  const moment = desk && bankMomentOf(status);
  const submissions = desk?.submissions ?? [];
  const candidates = moment ? answerable(submissions, moment) : [];
  const isAnother = candidates.length === 0 || picked === ANOTHER_BANK;
  const theOnlyOne = candidates.length === 1 ? candidates[0] : undefined;
  const answered = isAnother ? undefined : (candidates.find(({ id }) => String(id) === picked) ?? theOnlyOne);
  const waitingAt = submissions.filter(({ outcome }) => outcome === 'pending').map(({ bank }) => bank);
  return { moment, submissions, candidates, isAnother, answered, waitingAt };
}

/** The defaults, which follow the status and the bank that are chosen. */
export function bankMomentEntries(desk: BanksAndFees | undefined, today: CalendarDate, typed: Typed) {
  const { submissions, answered, waitingAt } = subjectOf(desk, typed);
  const appealed = typed.status === 'appeal' && submissions.findLast(({ outcome }) => outcome === 'rejected');
  return {
    submission_id: '',
    ...newSending(desk, today),
    ...(appealed && !waitingAt.includes(appealed.bank) && { bank: appealed.bank }),
    ...offerTermsOf(answered),
    // An amount that the case still has from one bank is no default for another.
    ...((answered?.offer_amount || submissions.some(({ offer_amount }) => offer_amount)) && {
      approved_loan_amount: groupThousands(answered?.offer_amount ?? ''),
    }),
  };
}

export type BankMomentName = Exclude<keyof ReturnType<typeof bankMomentEntries>, 'approved_loan_amount'>;

/** What the status sheet asks about a bank on the way to a status. Without a desk it asks nothing. */
export function bankMoment(
  desk: BanksAndFees | undefined,
  days: DayRange,
  entries: Entries<BankMomentName | 'status'>,
) {
  const subject = subjectOf(desk, entries);
  const { moment, submissions, candidates, isAnother, answered, waitingAt } = subject;
  const { bank, submitted_on, reference, amount_asked, offer_rate, offer_rate_type, offer_months } = entries;
  const terms = offerTermsOf(answered);
  const body = Boolean(moment && (answered || (isAnother && bank.trim()))) && {
    ...(answered ? { submission_id: answered.id } : { bank }),
    ...(moment === 'sent' && { submitted_on, reference, amount_asked }),
    // A rate means nothing without its type.
    ...(moment === 'approved' &&
      (offer_rate !== terms.offer_rate || offer_rate_type !== terms.offer_rate_type) && {
        offer_rate,
        offer_rate_type,
      }),
    ...(moment === 'approved' && offer_months !== terms.offer_months && { offer_months }),
  };

  function rules(): Rules {
    if (!moment) return {};
    if (!body) {
      if (candidates.length === 0) return {};
      return isAnother
        ? { bank: refused('Please name the bank') }
        : { submission_id: refused('Please choose the bank') };
    }
    const all = bankMomentForm(days, moment);
    const named = waitingAt.find((name) => lenderKey(name) === lenderKey(bank));
    return {
      ...Object.fromEntries(Object.entries(all).filter(([name]) => name in body)),
      ...(moment === 'sent' && named && { bank: refused(`This case is already waiting at ${named}`) }),
    };
  }

  const othersOpen = submissions.filter((submission) => submission !== answered && isOpenSubmission(submission));
  /** The banks that keep the case where it is, in spite of this rejection. */
  const stillOpenAt = moment === 'rejected' && body ? othersOpen.map((submission) => submission.bank) : [];
  return { ...subject, days, body, rules: rules(), stillOpenAt };
}
