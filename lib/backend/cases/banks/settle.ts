import { ApiError, invalidFields } from '@/lib/contract/errors';
import type { CalendarDate } from '@/lib/domain/calendar';
import {
  approvedByOffer,
  countsAsApproved,
  isAccepted,
  isLoanSigned,
  statusByBanks,
} from '@/lib/domain/desk/bank-status';
import { deskLimits } from '@/lib/domain/desk/forms';
import { isCancelled, isPaidOut } from '@/lib/domain/pipeline';
import type { Status } from '@/lib/domain/statuses';
import { today } from '../../platform/context';
import { differing } from '../../platform/versions';
import type { BankNews } from '../core/bank-news';
import { describeBankNews } from '../core/bank-news';
import type { CaseChange } from '../core/change/case-change';
import { defineEvents } from '../core/events';
import { listedName } from '../lenders/names';
import type { Restore, Revision } from './revisions';
import { newsOf, revised, saveRevision } from './revisions';
import type { Draft, Submission } from './submissions';
import { submissionsOf } from './submissions';

declare module '../core/change/case-change' {
  interface CaseChange {
    /** What staff entered about a bank. `settleBanks` stores it, with all that follows from it. */
    revision?: Revision;
  }
}

export const bankEvents = defineEvents({
  bank: {
    logged: (details) => describeBankNews(details as BankNews),
    news: (actor, details) => `${actor}: ${describeBankNews(details as BankNews)}`,
  },
});

function requireRoom({ before, after }: Revision, submissions: Submission[]): void {
  const others = submissions.filter(({ id }) => id !== before?.id);
  if (after && others.length >= deskLimits.submissions) {
    throw invalidFields({ bank: `A case can have at most ${deskLimits.submissions} submissions` });
  }
  // Two may already wait at one lender, where two lenders have been merged.
  const waitedThere = before?.outcome === 'pending' && before.bank === after?.bank;
  if (
    after?.outcome === 'pending' &&
    !waitedThere &&
    others.some(({ bank, outcome }) => bank === after.bank && outcome === 'pending')
  ) {
    throw invalidFields({ bank: `This case is already waiting at ${after.bank}` });
  }
}

/** What a status that someone chose means for a submission. */
function afterMove({ after, move }: CaseChange, submission: Submission, day: CalendarDate): Partial<Draft> | undefined {
  const { status } = after;
  // Once a case is paid out or given up, nothing is left waiting.
  if (isCancelled(status) || isPaidOut(status)) {
    if (submission.outcome === 'pending') return { outcome: 'withdrawn', decided_on: day };
    return submission.offer_answer === 'undecided' ? { offer_answer: 'declined' } : undefined;
  }
  if (!isAccepted(submission)) return undefined;
  if (status === 'review_for_next_bank' || status === 'loan_rejected') return { offer_answer: 'declined' };
  return move === 'jump' && !countsAsApproved(status) ? { offer_answer: 'undecided' } : undefined;
}

/** What was entered, and then what that or a chosen status means for the other submissions. */
function revisionsOf(change: CaseChange, submissions: Submission[]): Revision[] {
  const { revision: entered, move } = change;
  const takesPlace = entered?.after && isAccepted(entered.after);
  const following = submissions
    .filter(({ id }) => id !== entered?.before?.id)
    .flatMap((other) => {
      if (takesPlace && isAccepted(other)) return revised(other, { offer_answer: 'declined' });
      const changes = move && afterMove(change, other, today(change.actor.writer));
      return changes ? revised(other, changes) : [];
    });
  return entered ? [entered, ...following] : following;
}

function followSubmissions(change: CaseChange, submissions: Submission[], offerChanged: boolean): void {
  const { after, revision, move } = change;
  const by = (status: Status) => statusByBanks(status, submissions, Boolean(revision && !revision.before));
  // A cancelled case stays so, but must not come back to an approval that is gone.
  if (after.cancelled_from && offerChanged) change.set({ cancelled_from: by(after.cancelled_from) });
  const status = by(after.status);
  if (status !== after.status) change.moveTo({ status, cancelledFrom: null }, move ?? 'step');
}

function logRevisions(change: CaseChange, [first, ...others]: BankNews[], restores: Restore[]): void {
  if (!first) return;
  const comment = change.entries.shift()?.comment;
  if (change.move) change.log('status', { comment, banks: [first, ...others], restores: JSON.stringify(restores) });
  else change.log(bankEvents.bank, { comment, details: first, banks: others });
}

/** Keeps the status, the submissions and the approved amount in agreement, whichever of them a write changed. */
export async function settleBanks(change: CaseChange): Promise<void> {
  const { tx, before, revision, move } = change;
  if (move === 'undo' || !(move || revision)) return;
  let submissions = await submissionsOf(tx, before.id);
  const offerBefore = submissions.find(isAccepted);
  if (revision) requireRoom(revision, submissions);

  const revisions = revisionsOf(change, submissions);
  const restores: Restore[] = [];
  for (const one of revisions) {
    const saved = await saveRevision(change, submissions, one);
    submissions = saved.submissions;
    restores.push(saved.restore);
  }

  const offer = submissions.find(isAccepted);
  const offerChanged = offer?.id !== offerBefore?.id;
  const standsAt = change.after.cancelled_from ?? change.after.status;
  if (offerBefore && offerChanged && isLoanSigned(standsAt)) {
    const message = `The loan agreement with ${offerBefore.bank} is signed. Move the status back before you change that offer.`;
    throw new ApiError('invalid', message);
  }
  if (!change.parts.has('approved_sen'))
    change.set({ approved_sen: approvedByOffer(before.approved_sen, offerBefore, offer) });
  // An offer that was accepted early counts as soon as the case gets that far.
  if (revision || offer) followSubmissions(change, submissions, offerChanged);
  logRevisions(change, revisions.map(newsOf), restores);
}

/** For `settleBanks` to store, unless it changes nothing. */
export async function enterRevision(change: CaseChange, revision: Revision): Promise<void> {
  const { before, after } = revision;
  if (after && after.bank !== before?.bank)
    after.bank = await listedName(change.tx, after.bank, change.actor.writer.now());
  if (!before || !after || differing(before, after).length > 0) change.revision = revision;
}
