import { ApiError } from '@/lib/contract/errors';
import type { Input } from '@/lib/contract/read-request';
import { answerNames, checkedInSubmission, type DayRange, submissionForm } from '@/lib/domain/desk/forms';
import type { Values } from '@/lib/domain/entries';
import type { Operation, StaffContext } from '../../platform/context';
import { asUser } from '../core/change/actor';
import type { CaseChange } from '../core/change/case-change';
import { changeCase } from '../core/change/change-case';
import { pastDaysOf, readForm } from '../core/read-form';
import { answerNews, draftOf, type Revision } from './revisions';
import { bankEvents, enterRevision } from './settle';
import { type Draft, presentSubmission, type Submission, submissionsOf } from './submissions';

type Body = Input<'POST /loans/{id}/submissions'>['body'];

type Entered = Values<ReturnType<typeof submissionForm>>;

function draftFrom({ amount_asked, offer_amount, offer_rate, ...entered }: Entered): Draft {
  const offer_rate_type = offer_rate === null ? null : entered.offer_rate_type;
  return { ...entered, asked_sen: amount_asked, offer_sen: offer_amount, offer_rate_bp: offer_rate, offer_rate_type };
}

function readWhole(body: Body, days: DayRange): Draft {
  return draftFrom(readForm(submissionForm(days, body), body));
}

/** Lays what was sent over the stored submission, and checks only what that bears on. */
function readChanges(before: Submission, body: Body, days: DayRange): Draft {
  const { asked_sen, offer_sen, offer_rate_bp, ...kept } = draftOf(before);
  const entries = { ...presentSubmission(before), ...body };
  const form = submissionForm(days, entries);
  const checked = checkedInSubmission(Object.keys(body));
  const rules = Object.fromEntries(Object.entries(form).filter(([name]) => checked.includes(name)));
  const stored = { ...kept, amount_asked: asked_sen, offer_amount: offer_sen, offer_rate: offer_rate_bp };
  return draftFrom({ ...stored, ...readForm(rules, entries) });
}

function reviseSubmission(
  context: StaffContext,
  target: { id: number; submission?: number; version?: number },
  revise: (before: Submission | undefined, days: DayRange, change: CaseChange) => Revision,
) {
  return changeCase(asUser(context), { ...target, locks: ['lenders'] }, async (change) => {
    change.requireRight('edit_money');
    const before = (await submissionsOf(change.tx, target.id)).find(({ id }) => id === target.submission);
    const revision = revise(before, pastDaysOf(context, change.before), change);
    await enterRevision(change, revision);
    const reason = revision.after?.reason;
    if (change.revision) change.log(bankEvents.bank, { comment: reason === before?.reason ? null : reason });
  });
}

function existing(submission: Submission | undefined): Submission {
  if (!submission) throw new ApiError('not_found', 'This submission no longer exists');
  return submission;
}

export const addSubmission: Operation<'POST /loans/{id}/submissions'> = (context, { params, body }) =>
  reviseSubmission(context, { ...params, version: body.version }, (_, days) => ({ after: readWhole(body, days) }));

export const replaceSubmission: Operation<'PUT /loans/{id}/submissions/{submission}'> = (context, { params, body }) =>
  reviseSubmission(context, { ...params, version: body.version }, (found, days) => ({
    before: existing(found),
    after: readWhole(body, days),
  }));

export const editSubmission: Operation<'PATCH /loans/{id}/submissions/{submission}'> = (context, { params, body }) =>
  reviseSubmission(context, { ...params, version: body.version }, (found, days, change) => {
    const before = existing(found);
    // Terms that were typed for an offer which has since been withdrawn would be dropped without a word.
    if (answerNames.some((name) => name in body)) change.reliesOn(answerNews(before));
    return { before, after: readChanges(before, body, days) };
  });

export const removeSubmission: Operation<'DELETE /loans/{id}/submissions/{submission}'> = (
  context,
  { params, query },
) => reviseSubmission(context, { ...params, ...query }, (found) => ({ before: existing(found) }));
