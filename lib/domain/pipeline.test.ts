import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isCancelled, isOpen, moveTo, needsComment, nextStatuses, positionAfter } from './pipeline';
import { cardIds, statusGroupKeys } from './status-groups';
import { statusesInGroup, statusKeys, statusLabel } from './statuses';
import { forAll } from './testing/property';

const START = { status: 'new', cancelledFrom: null };
const CANCELLED = ['drop_unqualified', 'customer_unreachable', 'customer_cancelled'];
const at = (status) => ({ status, cancelledFrom: null });

/** Every position of a random walk along the pipeline. */
const walks = fc.array(fc.nat(), { maxLength: 60, size: 'max' }).map((choices) => {
  const walk = [START];
  for (const choice of choices) {
    const next = nextStatuses(walk.at(-1));
    if (next.length > 0) walk.push(positionAfter(walk.at(-1), next[choice % next.length]));
  }
  return walk;
});

function reachableFrom(start) {
  const reached = new Set([start]);
  for (const status of reached) for (const next of nextStatuses(at(status))) reached.add(next);
  return reached;
}

test('the 17 groups divide the 24 statuses, and make 18 cards with the total', () => {
  expect(statusKeys).toHaveLength(24);
  expect(cardIds).toHaveLength(18);
  expect(statusGroupKeys.flatMap(statusesInGroup).sort()).toEqual([...statusKeys].sort());
});

test('every status can be reached, and every open case can still end in fees', () => {
  expect(reachableFrom('new').size).toBe(statusKeys.length);
  for (const status of statusKeys.filter(isOpen)) expect(reachableFrom(status)).toContain('fees_collected');
});

test('a case can be cancelled until the loan is disbursed', () => {
  const cancellable = (status) => CANCELLED.every((cancelled) => nextStatuses(at(status)).includes(cancelled));
  expect(statusKeys.filter((status) => !cancellable(status) && !isCancelled(status))).toEqual([
    'loan_disbursed',
    'in_process_of_fees_collection',
    'fees_collected',
  ]);
});

test('a cancelled case can only return to the status that it left', () => {
  forAll(walks, (walk) => {
    walk.forEach((position, step) => {
      if (isCancelled(position.status)) expect(nextStatuses(position)).toEqual([walk[step - 1].status]);
      else expect(position.cancelledFrom).toBeNull();
    });
  });
});

test('no walk gets stuck before the fees, or reaches them without an approval and a disbursement', () => {
  const forward = fc.array(fc.nat(), { minLength: 80, maxLength: 80 });
  let finished = 0;
  forAll(forward, (choices) => {
    const seen = ['new'];
    for (const choice of choices) {
      const next = nextStatuses(at(seen.at(-1))).filter((status) => !isCancelled(status));
      if (next.length === 0) break;
      seen.push(next[choice % next.length]);
    }
    if (seen.length > choices.length) return;
    finished++;
    expect(seen.at(-1)).toBe('fees_collected');
    expect(seen).toEqual(
      expect.arrayContaining(['submitted', 'processing_under_bank', 'loan_approved', 'loan_disbursed']),
    );
  });
  expect(finished).toBeGreaterThan(100);
});

test('a jump between cancelled statuses remembers where the case came from', () => {
  const unreachable = positionAfter(at('appeal'), 'customer_unreachable');
  expect(nextStatuses(positionAfter(unreachable, 'customer_cancelled'))).toEqual(['appeal']);
});

test('only an ordinary step that neither cancels nor rejects goes without a comment', () => {
  forAll(walks, fc.constantFrom(...statusKeys), (walk, to) => {
    const plainStep = nextStatuses(walk.at(-1)).includes(to) && ![...CANCELLED, 'loan_rejected'].includes(to);
    expect(needsComment(moveTo(walk.at(-1), to), to)).toBe(!plainStep);
  });
});

test('an unknown status gets a plain label', () => {
  expect(statusLabel('submitted')).toBe('Submit To HQ');
  expect(statusLabel('waiting_for_guarantor')).toBe('Waiting For Guarantor');
  expect(statusLabel('constructor')).toBe('Constructor');
});
