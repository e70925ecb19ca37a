const WITH_EXPONENT = /^(\d)(?:[.,](\d+))?E([+-]?\d+)$/i;
/** A spreadsheet keeps 15 digits, whatever it writes after them. */
const FIRST_INEXACT = 1e15;

export const hasExponent = (text: string) => WITH_EXPONENT.test(text);

/** The value of `1.2000025E+05`, if its digits reach as far as `decimals`. `1.2E+05` may be any number near it. */
export function exactValue(text: string, decimals: number): number | undefined {
  const [, whole, fraction = '', exponent] = WITH_EXPONENT.exec(text) ?? [];
  if (!whole || fraction.length - Number(exponent) < decimals) return undefined;
  const value = Number(`${whole}.${fraction}e${exponent}`);
  return value < FIRST_INEXACT ? value : undefined;
}
