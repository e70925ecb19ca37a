import { invalidFields } from '@/lib/contract/errors';
import { deskLimits } from '@/lib/domain/desk/forms';
import type { Db } from '../../platform/database/database';
import type { BankNews } from '../core/bank-news';
import type { Draft, Submission } from './submissions';

/** A submission as it is to be. Without `before`, it is a new one. */
export interface Revision {
  before?: Submission;
  after: Draft;
}

/** What an undo puts back, or null to remove. It is kept in the log, so it holds nothing that staff wrote of a client. */
export interface Restore {
  id: number;
  was: Omit<Draft, 'reference' | 'reason'> | null;
}

export function revised(before: Submission, changes: Partial<Draft>): Revision {
  const { id, case_id, created_at, ...draft } = before;
  return { before, after: { ...draft, ...changes } };
}

export function changesAnything({ before, after }: Revision): boolean {
  return Object.entries(after).some(([column, value]) => before?.[column as keyof Draft] !== value);
}

/** Checks a revision against the case's other submissions, and adds what it means for them. */
export function withConsequences(revision: Revision, submissions: Submission[]): Revision[] {
  const { before, after } = revision;
  const others = submissions.filter(({ id }) => id !== before?.id);
  if (others.length >= deskLimits.submissions) {
    throw invalidFields({ bank: `A case can have at most ${deskLimits.submissions} submissions` });
  }
  if (after.outcome === 'pending' && others.some(({ bank, outcome }) => bank === after.bank && outcome === 'pending')) {
    throw invalidFields({ bank: `This case is already waiting at ${after.bank}` });
  }
  const replaced = others.filter(
    ({ offer_answer }) => offer_answer === 'accepted' && after.offer_answer === 'accepted',
  );
  return [revision, ...replaced.map((other) => revised(other, { offer_answer: 'declined' }))].filter(changesAnything);
}

export function newsOf({ before, after }: Revision): BankNews {
  const { bank, outcome, offer_answer } = after;
  const sen = outcome === 'approved' ? after.offer_sen : after.asked_sen;
  if (before?.outcome === outcome && before.offer_answer === offer_answer) return { step: 'corrected', bank, sen };
  return { step: offer_answer && offer_answer !== 'undecided' ? offer_answer : outcome, bank, sen };
}

export async function saveRevisions(tx: Db, caseId: number, revisions: Revision[], now: number): Promise<Restore[]> {
  const restores: Restore[] = [];
  for (const { before, after } of revisions) {
    if (before) {
      await tx.updateTable('bank_submissions').set(after).where('id', '=', before.id).execute();
      const { id, case_id, created_at, reference, reason, ...was } = before;
      restores.push({ id, was });
    } else {
      const insert = tx.insertInto('bank_submissions').values({ ...after, case_id: caseId, created_at: now });
      const { id } = await insert.returning('id').executeTakeFirstOrThrow();
      restores.push({ id, was: null });
    }
  }
  return restores;
}

export async function restoreSubmissions(tx: Db, restores: Restore[]): Promise<void> {
  for (const { id, was } of restores) {
    if (was) {
      const hadNoReason = was.outcome === 'pending' || was.outcome === 'approved';
      const columns = { ...was, ...(hadNoReason && { reason: null }) };
      await tx.updateTable('bank_submissions').set(columns).where('id', '=', id).execute();
    } else {
      await tx.deleteFrom('bank_submissions').where('id', '=', id).execute();
    }
  }
}
