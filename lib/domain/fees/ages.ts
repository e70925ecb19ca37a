/** Days since the payout, both ends included. */
export const ages = {
  '0-30': { label: 'Up to 30 days', upTo: 30 },
  '31-60': { label: '31 to 60 days', upTo: 60 },
  '61-90': { label: '61 to 90 days', upTo: 90 },
  '91-': { label: 'Over 90 days', upTo: Number.POSITIVE_INFINITY },
};

export type Age = keyof typeof ages;

export const ageKeys = Object.keys(ages) as [Age, ...Age[]];
