import { proportion } from './shares';

/** A fee and the service tax on it, in sen. */
export interface Taxed {
  fee: number;
  tax: number;
}

export const sumOf = (amounts: Taxed[]): Taxed => ({
  fee: amounts.reduce((sum, { fee }) => sum + fee, 0),
  tax: amounts.reduce((sum, { tax }) => sum + tax, 0),
});

export const less = (one: Taxed, other: Taxed): Taxed => ({ fee: one.fee - other.fee, tax: one.tax - other.tax });

/** The tax in `sen`, which settles each part in turn. A part that is settled whole gives exactly its own. */
function taxIn(sen: number, parts: Taxed[], sizeOf: (part: Taxed) => number): number {
  let [left, tax] = [sen, 0];
  for (const part of parts.filter(({ fee }) => fee > 0)) {
    const settled = Math.min(left, sizeOf(part));
    tax += proportion(part.tax, settled, sizeOf(part));
    left -= settled;
  }
  return tax;
}

/** The tax that goes with so much of the fee. What is beyond all the parts has none. */
export const taxWith = (fee: number, parts: Taxed[]) => taxIn(fee, parts, (part) => part.fee);

/** Divides money that was received into the fee and the tax in it. */
export function splitReceived(received: number, parts: Taxed[]): Taxed {
  const tax = taxIn(received, parts, (part) => part.fee + part.tax);
  return { fee: received - tax, tax };
}
