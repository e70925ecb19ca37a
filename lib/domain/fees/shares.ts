/** A rate in hundredths of a percent: 10,000 is the whole. */
export const WHOLE_BP = 10_000;

/** `sen × part ÷ whole`, with half a sen rounded up. Exact at any size. */
export function proportion(sen: number, part: number, whole: number): number {
  return Number((2n * BigInt(sen) * BigInt(part) + BigInt(whole)) / (2n * BigInt(whole)));
}

export const shareOf = (sen: number, rateBp: number) => proportion(sen, rateBp, WHOLE_BP);
