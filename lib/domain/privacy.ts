export const privacyLimits = { noticeCharacters: 20_000, retentionMonths: 240 } as const;

/** Stored in place of the name, so that every list, report and export says the same. */
export const ERASED_NAME = 'Erased customer';

/** `7 years`, `18 months`. */
export function describePeriod(months: number): string {
  const [count, unit] = months % 12 === 0 ? [months / 12, 'year'] : [months, 'month'];
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}
