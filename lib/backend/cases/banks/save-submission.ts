import { ApiError } from '@/lib/contract/errors';
import type { Input } from '@/lib/contract/read-request';
import { type DayRange, submissionForm } from '@/lib/domain/desk/forms';
import { isCancelled, moveTo, positionAfter } from '@/lib/domain/pipeline';
import type { Status } from '@/lib/domain/statuses';
import type { Operation, StaffContext } from '../../platform/context';
import { standingOf } from '../core/access';
import type { BankNews } from '../core/bank-news';
import { changeCase } from '../core/change-case';
import type { Step } from '../core/move';
import { pastDaysOf, readForm } from '../core/read-form';
import { logEvent } from '../core/record-event';
import type { StoredCase } from '../core/tables';
import { bankEvents, recordBankChange } from './record';
import { newsOf, type Revision, withConsequences } from './revisions';
import { type Draft, type Submission, submissionsOf } from './submissions';

type Body = Input<'POST /loans/{id}/submissions'>['body'];

const statusAfter: Partial<Record<BankNews['step'], Status[]>> = {
  pending: ['processing_under_bank', 'proceed_to_next_bank'],
  rejected: ['loan_rejected'],
  accepted: ['loan_approved'],
};

/** The status follows the bank where that is its next step, so that the news is not entered a second time. */
function stepAfter(stored: StoredCase, revision: Revision): Step | undefined {
  const position = standingOf(stored);
  const status = statusAfter[newsOf(revision).step]?.find((next) => moveTo(position, next) === 'step');
  if (!status || isCancelled(stored.status)) return undefined;
  return { move: 'step', to: positionAfter(position, status) };
}

function readDraft(body: Body, days: DayRange): Draft {
  const { amount_asked, offer_amount, offer_rate, ...entered } = readForm(submissionForm(days, body), body);
  const offer_rate_type = offer_rate === null ? null : entered.offer_rate_type;
  return { ...entered, asked_sen: amount_asked, offer_sen: offer_amount, offer_rate_bp: offer_rate, offer_rate_type };
}

function find(submissions: Submission[], id: number): Submission {
  const found = submissions.find((submission) => submission.id === id);
  if (!found) throw new ApiError('not_found', 'This submission no longer exists');
  return found;
}

function saveSubmission(context: StaffContext, params: { id: number; submission?: number }, body: Body) {
  return changeCase(context, params.id, 'handler', async (tx, stored) => {
    const submissions = await submissionsOf(tx, stored.id);
    const before = params.submission ? find(submissions, params.submission) : undefined;
    const after = readDraft(body, pastDaysOf(context, stored));
    await recordBankChange(context, tx, stored, {
      submissions,
      revisions: withConsequences({ before, after }, submissions),
      step: stepAfter(stored, { before, after }),
      comment: after.reason,
    });
  });
}

export const addSubmission: Operation<'POST /loans/{id}/submissions'> = (context, { params, body }) =>
  saveSubmission(context, params, body);

export const replaceSubmission: Operation<'PUT /loans/{id}/submissions/{submission}'> = (context, { params, body }) =>
  saveSubmission(context, params, body);

export const removeSubmission: Operation<'DELETE /loans/{id}/submissions/{submission}'> = (context, { params }) =>
  changeCase(context, params.id, 'handler', async (tx, stored) => {
    const { id, bank } = find(await submissionsOf(tx, stored.id), params.submission);
    await tx.deleteFrom('bank_submissions').where('id', '=', id).execute();
    const details: BankNews = { step: 'removed', bank, sen: null };
    await logEvent(context, tx, stored, bankEvents.bank, { details });
  });
