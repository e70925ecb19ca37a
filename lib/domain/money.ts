import { limits } from './limits';
import { accept, type Parsed, refuse } from './parsed';
import { plainCharacters } from './text';

// Commas only ever separate thousands: "7,50" could be 7.50 or 750, so it is refused.
const AMOUNT = /^(\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?$/;

/** Reads an amount in ringgit into whole sen. Decimals past the second are cut off, not rounded. */
export function parseMoney(text: string): Parsed<number> {
  const amount = plainCharacters(text).replace(/^(RM|MYR)\s*/i, '');
  const match = AMOUNT.exec(amount);
  if (!match || !/\d/.test(amount)) return refuse('money');
  const [, ringgit = '', decimals = ''] = match;
  const sen = Number(ringgit.replaceAll(',', '') + decimals.padEnd(2, '0').slice(0, 2));
  return sen > limits.moneySen ? refuse('money_too_large') : accept(sen);
}

/** The form in which money travels: `7000.50`. */
export function senToDecimal(sen: number | bigint): string {
  const digits = String(sen < 0 ? -sen : sen).padStart(3, '0');
  return `${sen < 0 ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

export const decimalOrNull = (sen: number | null | undefined) => (typeof sen === 'number' ? senToDecimal(sen) : null);

/** `7000.50` as `7,000.50`. */
export function groupThousands(decimal: string): string {
  return decimal.replace(/\d(?=(\d{3})+\.)/g, '$&,');
}

export function formatRinggit(decimal: string): string {
  return `RM ${groupThousands(decimal)}`;
}

/** What a money field keeps of a keystroke. */
export function truncateToTwoDecimals(typed: string): string {
  return typed.replace(/(\.\d{2})\d+$/, '$1');
}

export const formatSen = (sen: number) => formatRinggit(senToDecimal(sen));
