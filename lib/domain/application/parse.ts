import { parseAccountNumber } from '../account-number';
import { type CalendarDate, earliestJoinedDate, formatDate, isCalendarDate } from '../calendar';
import { parseEmail } from '../email';
import { parseIc } from '../ic';
import { limits } from '../limits';
import { parseMoney, senToDecimal } from '../money';
import { accept, type Parsed, type Problem, refuse } from '../parsed';
import { parseOfficePhone, parsePhone } from '../phone';
import { characterCount, cleanLine, cleanText, plainCharacters } from '../text';
import { type Application, type Field, type FieldKind, type FieldName, fields } from './fields';

type Rule = (text: string, field: Field, today: CalendarDate) => Parsed<string | number>;

export type FieldProblems = Partial<Record<FieldName, Problem>>;

function atMost(limit: number, text: string): Parsed<string> {
  return characterCount(text) > limit ? refuse('too_long', { limit }) : accept(text);
}

function parseCount(text: string): Parsed<number> {
  const digits = plainCharacters(text);
  const fits = /^\d{1,2}$/.test(digits) && Number(digits) <= limits.children;
  return fits ? accept(Number(digits)) : refuse('whole_number', { limit: limits.children });
}

function parseAmount(text: string): Parsed<string> {
  const parsed = parseMoney(text);
  return parsed.ok ? accept(senToDecimal(parsed.value)) : parsed;
}

function parseJoinedDate(date: string, today: CalendarDate): Parsed<CalendarDate> {
  if (!isCalendarDate(date)) return refuse('date');
  const earliest = earliestJoinedDate(today);
  if (date < earliest) return refuse('date_too_early', { limit: formatDate(earliest) });
  return date > today ? refuse('date_in_future') : accept(date);
}

const rules: Record<FieldKind, Rule> = {
  text: (text) => atMost(limits.name, cleanLine(text)),
  address: (text) => atMost(limits.address, text),
  ic: parseIc,
  phone: parsePhone,
  officePhone: parseOfficePhone,
  email: parseEmail,
  choice: (text, field) => (field.choices?.includes(text) ? accept(text) : refuse('choice_required')),
  fixed: (text, field) => (text === field.default ? accept(text) : refuse('choice_required')),
  count: parseCount,
  amount: parseAmount,
  joinedDate: (text, _field, today) => parseJoinedDate(text, today),
  accountNumber: parseAccountNumber,
};

export function parseField(
  name: FieldName,
  entry: string | number | null | undefined,
  today: CalendarDate,
): Parsed<string | number | null> {
  const field = fields[name];
  const text = cleanText(String(entry ?? '')) || field.default;
  if (text) return rules[field.kind](text, field, today);
  if (field.optional) return accept(null);
  if (field.kind === 'choice') return refuse('choice_required');
  return refuse(field.kind === 'joinedDate' ? 'date' : 'required');
}

/** Checks the named fields only: one step of the form, or what an edit changed. */
export function parseFields(
  names: readonly FieldName[],
  entries: Partial<Record<FieldName, string | number | null>>,
  today: CalendarDate,
): { values: Partial<Application>; problems: FieldProblems } {
  const values: Partial<Record<FieldName, string | number | null>> = {};
  const problems: FieldProblems = {};
  for (const name of names) {
    const parsed = parseField(name, entries[name], today);
    if (parsed.ok) values[name] = parsed.value;
    else problems[name] = parsed.problem;
  }
  return { values: values as Partial<Application>, problems };
}
