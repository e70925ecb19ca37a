import { type FieldName, fields } from '@/lib/domain/application/fields';
import { fieldEntry } from '@/lib/domain/application/format';
import { isCalendarDate } from '@/lib/domain/calendar';
import type { Problem } from '@/lib/domain/parsed';
import { fillTemplate } from '@/lib/domain/text';
import type { ApplicationTexts } from './texts';

/** The text for a key that may have none, or that a backend made up. */
export function textFor(texts: Record<string, string>, key: string): string | undefined {
  return Object.hasOwn(texts, key) ? texts[key] : undefined;
}

export function wordProblem({ code, values }: Problem, texts: ApplicationTexts): string {
  return fillTemplate(textFor(texts.problems, code) ?? code, values);
}

export function wordDate(date: string, { calendar }: ApplicationTexts): string {
  if (!isCalendarDate(date)) return date;
  const month = calendar.months.split(' ')[Number(date.slice(5, 7)) - 1] ?? '';
  return fillTemplate(calendar.date, { day: Number(date.slice(8)), month, year: date.slice(0, 4) });
}

/** A stored value as one reads it in the language of `texts`, or an empty string. */
export function wordField(
  name: FieldName,
  stored: string | number | null | undefined,
  texts: ApplicationTexts,
): string {
  const entry = fieldEntry(name, stored);
  const { kind } = fields[name];
  if (kind === 'joinedDate') return wordDate(entry, texts);
  if (kind === 'amount') return entry && `RM ${entry}`;
  return ((kind === 'choice' || kind === 'fixed') && textFor(texts.choices, entry)) || entry;
}

/** A name or a number, which no translator should touch, as against one of our own words. */
export function isVerbatim(name: FieldName, value: unknown): boolean {
  if (name === 'bank_name') return value !== 'Others';
  return !['choice', 'fixed', 'joinedDate'].includes(fields[name].kind);
}
