import { useState } from 'react';
import { usePastDays } from '@/components/forms/date-field';
import { useEntries } from '@/components/forms/use-entries';
import type { CaseDetail } from '@/lib/contract/endpoints/cases';
import type { Desk } from '@/lib/contract/endpoints/desk';
import { answerable, bankMomentOf } from '@/lib/domain/desk/bank-moments';
import { readEntries } from '@/lib/domain/desk/entries';
import { bankMomentForm } from '@/lib/domain/desk/forms';
import { isOpenSubmission } from '@/lib/domain/desk/outcomes';
import { newSending, offerTermsOf } from './entries';

export const ANOTHER_BANK = 'another';

/** What the status sheet asks about a bank on the way to `status`. Without a desk it asks nothing. */
export function useBankMoment(record: CaseDetail, desk: Desk | undefined, status: string) {
  const days = usePastDays(record);
  const moment = desk && bankMomentOf(status);
  const submissions = desk?.submissions ?? [];
  const candidates = moment ? answerable(submissions, moment) : [];

  const [picked, pick] = useState('');
  const isAnother = candidates.length === 0 || picked === ANOTHER_BANK;
  const theOnlyOne = candidates.length === 1 ? candidates[0] : undefined;
  const answered = isAnother ? undefined : (candidates.find(({ id }) => String(id) === picked) ?? theOnlyOne);
  const othersOpen = submissions.filter((submission) => submission !== answered && isOpenSubmission(submission));
  const waitingAt = submissions.filter(({ outcome }) => outcome === 'pending').map(({ bank }) => bank);

  const appealed = status === 'appeal' && submissions.findLast(({ outcome }) => outcome === 'rejected');
  const { entries, withErrors } = useEntries({
    ...newSending(desk, days.max),
    ...(appealed && !waitingAt.includes(appealed.bank) && { bank: appealed.bank }),
    ...offerTermsOf(answered),
  });

  const { bank, submitted_on, reference, amount_asked, ...terms } = entries;
  const namesBank = Boolean(moment && (answered || (isAnother && bank.trim())));
  const body = namesBank && {
    ...(answered ? { submission_id: answered.id } : { bank }),
    ...(moment === 'sent' && { submitted_on, reference, amount_asked }),
    ...(moment === 'approved' && terms),
  };

  function complaints(): Record<string, string> {
    if (!moment) return {};
    if (!body) {
      if (candidates.length === 0) return {};
      return isAnother ? { bank: 'Please name the bank' } : { submission_id: 'Please choose the bank' };
    }
    const read = readEntries(bankMomentForm(days, moment), body);
    const repeated = moment === 'sent' && waitingAt.find((name) => name === read.values?.bank);
    return repeated ? { bank: `This case is already waiting at ${repeated}` } : read.complaints;
  }

  /** The banks that keep the case where it is, in spite of this rejection. */
  const stillOpenAt = moment === 'rejected' && namesBank ? othersOpen.map((submission) => submission.bank) : [];
  return { moment, days, candidates, answered, isAnother, waitingAt, stillOpenAt, body, pick, withErrors, complaints };
}
