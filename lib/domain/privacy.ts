export const privacyLimits = { noticeCharacters: 20_000, retentionMonths: 240 } as const;

/** Stored in place of the name, so that every list, report and export says the same. */
export const ERASED_NAME = 'Erased customer';
