import type { Match } from './lender-match';
import { effectiveRateBp } from './loan-sums';

export interface Candidate {
  name: string;
  match: Match;
  approval_percent: number | null;
  /** Its latest answer to this client is no. */
  hasRejected: boolean;
}

/** Those that fit, may fit, lend another amount, lend nothing, and last those of which nothing can be said. */
function tierOf({ fits, loan, obstacles }: Match): number {
  if (obstacles[0]?.rule === 'no_rules') return 4;
  if (fits !== false) return fits ? 0 : 1;
  return loan && loan.cash_left >= 0 ? 2 : 3;
}

/** The lower the better, and the first difference decides. */
function marksOf({ match, approval_percent, hasRejected }: Candidate): number[] {
  const tier = tierOf(match);
  const most = match.most ?? 0;
  const cost = match.terms ? effectiveRateBp(match.terms) : 0;
  const shortfall = tier === 2 ? -(match.loan?.amount ?? 0) : 0;
  return [tier, Number(hasRejected), Number(!match.loan), shortfall, cost, -most, -(approval_percent ?? -1)];
}

export function bestFirst<Lender extends Candidate>(lenders: Lender[]): Lender[] {
  const marked = lenders.map((lender) => ({ lender, marks: marksOf(lender) }));
  marked.sort(
    (a, b) =>
      a.marks.map((mark, index) => mark - (b.marks[index] ?? 0)).find(Boolean) ??
      a.lender.name.localeCompare(b.lender.name, 'en'),
  );
  return marked.map(({ lender }) => lender);
}
