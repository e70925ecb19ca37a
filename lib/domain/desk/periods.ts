import { type CalendarDate, earliestFilterDate, formatMonth, monthBefore, monthUpTo } from '../calendar';

interface Period {
  label: string;
  dates: { date_from?: CalendarDate; date_to?: CalendarDate };
}

/** Each month back to the start of last year, newest first, then those two years, then everything. */
export function paymentPeriods(today: CalendarDate): Period[] {
  const earliest = earliestFilterDate(today);
  const months: Period[] = [];
  for (let dates = monthUpTo(today); dates.date_to >= earliest; dates = monthBefore(dates.date_to)) {
    months.push({ label: formatMonth(dates.date_from.slice(0, 7)), dates });
  }
  const years = [today.slice(0, 4), earliest.slice(0, 4)].map((year) => ({
    label: `All of ${year}`,
    dates: { date_from: `${year}-01-01`, date_to: `${year}-12-31` },
  }));
  return [...months, ...years, { label: 'All time', dates: {} }];
}
