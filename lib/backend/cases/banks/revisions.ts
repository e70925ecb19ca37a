import { formatDate } from '@/lib/domain/calendar';
import { formatSen } from '@/lib/domain/money';
import type { News } from '../../platform/versions';
import { differing } from '../../platform/versions';
import type { BankNews } from '../core/bank-news';
import { describeBankNews } from '../core/bank-news';
import type { CaseChange } from '../core/change/case-change';
import { listedName } from '../lenders/names';
import type { Draft, Submission } from './submissions';
import { submissionsOf } from './submissions';

/** A submission as it is to be. Without `before` it is a new one, and without `after` it is removed. */
export type Revision = { before?: Submission; after: Draft } | { before: Submission; after?: undefined };

export function draftOf({ id, case_id, answer_order, created_at, ...draft }: Submission): Draft {
  return draft;
}

export const revised = (before: Submission, changes: Partial<Draft>) => ({
  before,
  after: { ...draftOf(before), ...changes },
});

export function newsOf({ before, after }: Revision): BankNews {
  if (!after) return { step: 'removed', bank: before.bank, sen: null };
  const { bank, outcome, offer_answer } = after;
  const sen = outcome === 'approved' ? after.offer_sen : after.asked_sen;
  if (before?.outcome === outcome && before.offer_answer === offer_answer) return { step: 'corrected', bank, sen };
  return { step: offer_answer && offer_answer !== 'undecided' ? offer_answer : outcome, bank, sen };
}

const partName = ({ id }: Submission, part: string) => `submission ${id} ${part}`;

/** The whole answer is one part of a submission. */
export function answerNews(submission: Submission): News {
  return { [partName(submission, 'answer')]: `Recorded meanwhile: ${describeBankNews(newsOf({ after: submission }))}` };
}

/** The parts of a submission that this revision changes, and how they stand. */
function partsOf({ before, after }: Revision): News {
  if (!before) return {};
  const { bank, reference, asked_sen } = before;
  const sending = {
    bank: `The bank is now ${bank}.`,
    submitted_on: `It went to ${bank} on ${formatDate(before.submitted_on)}.`,
    reference: `The reference at ${bank} is now ${reference ?? 'empty'}.`,
    asked_sen: `The amount asked of ${bank} is now ${asked_sen ? formatSen(asked_sen) : 'empty'}.`,
  };
  const changed: string[] = after ? differing(before, after) : Object.keys(before);
  const lines = Object.entries(sending).filter(([name]) => changed.includes(name));
  return {
    ...(changed.some((name) => !(name in sending)) && answerNews(before)),
    ...Object.fromEntries(lines.map(([name, line]) => [partName(before, name), line])),
  };
}

/** No older copy has seen any part of it. */
function markAsNew(change: CaseChange, submission: Submission): void {
  for (const part of Object.keys(partsOf({ before: submission }))) change.parts.add(part);
}

/** What an undo puts back, or null to remove. */
export interface Restore {
  id: number;
  was: Submission | null;
}

/** Stores a revision among the case's `submissions`, which it gives as they are then. */
export async function saveRevision(change: CaseChange, submissions: Submission[], revision: Revision) {
  const { tx } = change;
  const { before, after } = revision;
  change.touch(partsOf(revision));
  change.parts.add('submissions');
  const others = submissions.filter(({ id }) => id !== before?.id);
  if (!after) {
    await tx.deleteFrom('bank_submissions').where('id', '=', before.id).execute();
    return { submissions: others, restore: { id: before.id, was: before } };
  }

  const nextOrder = Math.max(0, ...submissions.map(({ answer_order }) => answer_order)) + 1;
  const columns = { ...after, answer_order: before?.outcome === after.outcome ? before.answer_order : nextOrder };
  const write = before
    ? tx.updateTable('bank_submissions').set(columns).where('id', '=', before.id).returningAll()
    : tx
        .insertInto('bank_submissions')
        .values({ ...columns, case_id: change.before.id, created_at: change.actor.writer.now() })
        .returningAll();
  const saved = await write.executeTakeFirstOrThrow();
  if (!before) markAsNew(change, saved);
  const all = [...others, saved].sort((a, b) => a.id - b.id);
  return { submissions: all, restore: { id: saved.id, was: before ?? null } };
}

export async function restoreSubmissions(change: CaseChange, restores: Restore[]): Promise<void> {
  const { tx } = change;
  for (const { id, was } of restores.toReversed()) {
    const now = (await submissionsOf(tx, change.before.id)).find((submission) => submission.id === id);
    await tx.deleteFrom('bank_submissions').where('id', '=', id).execute();
    change.parts.add('submissions');
    if (!was) continue;
    // An entry of format 1 holds neither the reference nor the reason.
    const restored = {
      ...now,
      ...was,
      bank: await listedName(tx, was.bank, change.actor.writer.now()),
      ...((was.outcome === 'pending' || was.outcome === 'approved') && { reason: null }),
    };
    await tx.insertInto('bank_submissions').values(restored).execute();
    if (now) change.touch(partsOf({ before: now, after: draftOf(restored) }));
    else markAsNew(change, restored);
  }
}
