interface LedgerRow {
  id: number;
  amount_sen: number;
  reverses_id: number | null;
}

/** How much of one payment stood before a row of the ledger, and after it. */
export interface LedgerMove {
  paymentId: number;
  before: number;
  after: number;
}

/**
 * A reversal takes from the payment that it names, a correction from the latest ones, and the undo of a correction
 * gives back what that took.
 */
function replay(ledger: LedgerRow[]) {
  const standing = new Map<number, number>();
  const movesByRow = new Map<number, LedgerMove[]>();

  function move(paymentId: number, by: number): LedgerMove {
    const before = standing.get(paymentId) ?? 0;
    standing.set(paymentId, before + by);
    return { paymentId, before, after: before + by };
  }

  function take({ amount_sen, reverses_id }: LedgerRow): LedgerMove[] {
    let left = -amount_sen;
    const latestFirst = [...standing.keys()].reverse();
    return [...(reverses_id === null ? [] : [reverses_id]), ...latestFirst].flatMap((paymentId) => {
      const taken = Math.min(left, standing.get(paymentId) ?? 0);
      left -= taken;
      return taken > 0 ? move(paymentId, -taken) : [];
    });
  }

  function give({ id, amount_sen, reverses_id }: LedgerRow): LedgerMove[] {
    if (reverses_id === null) return [move(id, amount_sen)];
    return (movesByRow.get(reverses_id) ?? []).map(({ paymentId, before, after }) => move(paymentId, before - after));
  }

  for (const row of ledger) movesByRow.set(row.id, row.amount_sen < 0 ? take(row) : give(row));
  return { standing, movesByRow };
}

/** What the last row of a case's ledger does to its payments. */
export const lastMoves = (ledger: LedgerRow[]): LedgerMove[] => [...replay(ledger).movesByRow.values()].at(-1) ?? [];

/** What is left of each payment, by its id. */
export const standingSen = (ledger: LedgerRow[]): Map<number, number> => replay(ledger).standing;
