import { ApiError, invalidFields } from '@/lib/contract/errors';
import type { Input } from '@/lib/contract/read-request';
import type { CalendarDate } from '@/lib/domain/calendar';
import { bankMomentForm, type DayRange } from '@/lib/domain/desk/forms';
import { answerable, isOpenSubmission } from '@/lib/domain/desk/outcomes';
import { isCancelled, isPaidOut } from '@/lib/domain/pipeline';
import type { BankMoment, Status } from '@/lib/domain/statuses';
import { bankMomentOf } from '@/lib/domain/statuses';
import { readForm } from '../core/read-form';
import { type Revision, revised, withConsequences } from './revisions';
import { type Draft, type Submission, unanswered } from './submissions';

type Body = Input<'PATCH /loans/{id}/update-status'>['body'];

/** A call that names no bank can only mean the one open submission, if that is all there is. */
function answered(submissions: Submission[], moment: BankMoment, { submission_id, bank }: Body) {
  const candidates = answerable(submissions, moment);
  if (submission_id && moment !== 'sent') {
    const named = candidates.find(({ id }) => id === submission_id);
    if (!named) throw new ApiError('conflict', 'That submission is no longer waiting for an answer');
    return named;
  }
  const isTheOnlyOne = !bank && submissions.filter(isOpenSubmission).length === 1;
  return isTheOnlyOne ? candidates.find(({ offer_answer }) => offer_answer !== 'accepted') : undefined;
}

function atMoment(submissions: Submission[], moment: BankMoment, body: Body, days: DayRange): Revision[] {
  const entered = readForm(bankMomentForm(days, moment), body);
  const { bank, submitted_on, reference, amount_asked: asked_sen } = entered;
  const before = answered(submissions, moment, body);
  const offer_rate_bp = entered.offer_rate ?? before?.offer_rate_bp ?? null;
  const answers: Record<BankMoment, Partial<Draft>> = {
    sent: {},
    rejected: { outcome: 'rejected', decided_on: days.max, reason: body.comment },
    approved: {
      outcome: 'approved',
      decided_on: before?.decided_on ?? days.max,
      offer_sen: entered.approved_loan_amount || (before?.offer_sen ?? null),
      offer_rate_bp,
      offer_rate_type: entered.offer_rate === null ? (before?.offer_rate_type ?? null) : entered.offer_rate_type,
      offer_months: entered.offer_months ?? before?.offer_months ?? null,
      offer_answer: 'accepted',
    },
  };
  if (before) return withConsequences(revised(before, answers[moment]), submissions);
  if (bank) {
    const after = { bank, submitted_on, reference, asked_sen, ...unanswered, ...answers[moment] };
    return withConsequences({ after }, submissions);
  }
  if (reference || asked_sen || offer_rate_bp !== null) throw invalidFields({ bank: 'Please name the bank' });
  return [];
}

/** Once a case is paid out or given up, nothing is left waiting. */
function closeOpenOnes(submissions: Submission[], today: CalendarDate): Revision[] {
  return submissions.flatMap((submission) => {
    if (submission.outcome === 'pending') return revised(submission, { outcome: 'withdrawn', decided_on: today });
    return submission.offer_answer === 'undecided' ? revised(submission, { offer_answer: 'declined' }) : [];
  });
}

/** What a move to this status does to the case's submissions. */
export function revisionsForStatus(submissions: Submission[], status: Status, body: Body, days: DayRange): Revision[] {
  const moment = bankMomentOf(status);
  if (moment) return atMoment(submissions, moment, body, days);
  if (isCancelled(status) || isPaidOut(status)) return closeOpenOnes(submissions, days.max);
  if (status !== 'review_for_next_bank') return [];
  const accepted = submissions.filter(({ offer_answer }) => offer_answer === 'accepted');
  return accepted.map((submission) => revised(submission, { offer_answer: 'declined' }));
}
