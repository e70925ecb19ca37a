import { ApiError, invalidFields } from '@/lib/contract/errors';
import type { Input } from '@/lib/contract/read-request';
import { bankMomentForm, type DayRange } from '@/lib/domain/desk/forms';
import { answerable, isOpenSubmission } from '@/lib/domain/desk/outcomes';
import type { BankMoment, Status } from '@/lib/domain/statuses';
import { bankMomentOf } from '@/lib/domain/statuses';
import type { CaseChange } from '../core/change/case-change';
import { pastDaysOf, readForm } from '../core/read-form';
import { answerNews, type Revision, revised } from './revisions';
import { enterRevision } from './settle';
import { type Draft, type Submission, submissionsOf, unanswered } from './submissions';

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

function atMoment(submissions: Submission[], moment: BankMoment, body: Body, days: DayRange): Revision | undefined {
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
  if (before) return revised(before, answers[moment]);
  if (bank) return { after: { bank, submitted_on, reference, asked_sen, ...unanswered, ...answers[moment] } };
  if (reference || asked_sen || offer_rate_bp !== null) throw invalidFields({ bank: 'Please name the bank' });
  return undefined;
}

/** Enters what a move to this status says about a bank. False where that leaves the status to the other banks. */
export async function enterBankNews(change: CaseChange, status: Status, body: Body): Promise<boolean> {
  const moment = bankMomentOf(status);
  if (!moment) return true;
  const submissions = await submissionsOf(change.tx, change.before.id);
  const revision = atMoment(submissions, moment, body, pastDaysOf(change.actor.writer, change.before));
  if (!revision) return true;
  // The amount of an offer that is accepted here may have been corrected since it was shown.
  if (revision.before) change.reliesOn(answerNews(revision.before));
  await enterRevision(change, revision);
  // One bank's no is not the case's while another may still say yes.
  return (
    moment !== 'rejected' || !submissions.some((other) => other.id !== revision.before?.id && isOpenSubmission(other))
  );
}
