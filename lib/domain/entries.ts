import { type CalendarDate, formatDate, isCalendarDate } from './calendar';
import { parseMoney } from './money';
import type { Parsed } from './parsed';
import { describeProblem, problemTexts } from './problems';
import { characterCount, cleanLine, cleanText, plainCharacters } from './text';

// Only staff read these complaints, so they are English text rather than problem codes.
export type Rule<Value> = (text: string) => { value: Value } | { complaint: string };

export type Rules = Record<string, Rule<unknown>>;

export type Entries<Form> = { [Name in keyof Form]?: string | number | null };

export type Values<Form> = { [Name in keyof Form]: Form[Name] extends Rule<infer Value> ? Value : never };

/** The browser and the backend both read a form with this. There are values only when nothing is wrong. */
export function readEntries<Form extends Rules>(rules: Form, entries: Entries<Form>) {
  const values: Record<string, unknown> = {};
  const complaints: Record<string, string> = {};
  for (const [name, rule] of Object.entries(rules)) {
    const read = rule(cleanText(String(entries[name] ?? '')));
    if ('value' in read) values[name] = read.value;
    else complaints[name] = read.complaint;
  }
  return { values: Object.keys(complaints).length === 0 ? (values as Values<Form>) : undefined, complaints };
}

/** Reads each row of a list. A complaint is named like `debts.0.balance`. */
export function readRows<Row, Form extends Rules>(name: string, rows: Row[], rulesFor: (row: Row) => Form) {
  const read = rows.map((row) => readEntries(rulesFor(row), row as Entries<Form>));
  const complaints = read.flatMap((row, index) =>
    Object.entries(row.complaints).map(([field, complaint]) => [`${name}.${index}.${field}`, complaint] as const),
  );
  return { rows: read.flatMap(({ values }) => (values ? [values] : [])), complaints: Object.fromEntries(complaints) };
}

/** One of the applicant's parsers, for a form of the staff's. */
export function parsedBy<Value>(parse: (text: string) => Parsed<Value>): Rule<Value> {
  return (text) => {
    const parsed = parse(text);
    return parsed.ok ? { value: parsed.value } : { complaint: describeProblem(parsed.problem) };
  };
}

export function orElse<Value>(rule: Rule<Value>, whenBlank: Value): Rule<Value> {
  return (text) => (text ? rule(text) : { value: whenBlank });
}

export const optional = <Value>(rule: Rule<Value>) => orElse<Value | null>(rule, null);

export const amount = parsedBy(parseMoney);

export const positiveAmount: Rule<number> = (text) => {
  const read = amount(text);
  return 'value' in read && read.value === 0 ? { complaint: 'The amount must be more than RM 0.00' } : read;
};

/** In hundredths of a percent. */
export function percentage(most: number): Rule<number> {
  return (text) => {
    const digits = /^(\d+\.?|\d*\.\d{1,2}0*) ?%?$/.exec(plainCharacters(text))?.[1];
    if (digits && Number(digits) <= most) return { value: Math.round(Number(digits) * 100) };
    return { complaint: `Please enter a rate from 0 to ${most}% with at most two decimals, like 4.88` };
  };
}

export function count(most: number, unit: string, least = 1): Rule<number> {
  return (text) => {
    const value = Number(/^\d+$/.exec(plainCharacters(text))?.[0]);
    return value >= least && value <= most
      ? { value }
      : { complaint: `Please enter whole ${unit}, from ${least} to ${most}` };
  };
}

export function dayBetween(earliest: CalendarDate, latest: CalendarDate): Rule<CalendarDate> {
  return (text) => {
    if (!isCalendarDate(text)) return { complaint: problemTexts.date };
    if (text < earliest) return { complaint: `The date cannot be before ${formatDate(earliest)}` };
    return text > latest ? { complaint: `The date cannot be after ${formatDate(latest)}` } : { value: text };
  };
}

export function oneOf<Choice extends string>(choices: readonly Choice[]): Rule<Choice> {
  return (text) => {
    const value = choices.find((choice) => choice === text);
    return value ? { value } : { complaint: problemTexts.choice_required };
  };
}

export function paragraph(limit: number, whenEmpty: string = problemTexts.required): Rule<string> {
  return (text) => {
    if (!text) return { complaint: whenEmpty };
    const complaint = describeProblem({ code: 'too_long', values: { limit } });
    return characterCount(text) > limit ? { complaint } : { value: text };
  };
}

export function line(limit: number, whenEmpty?: string): Rule<string> {
  return (text) => paragraph(limit, whenEmpty)(cleanLine(text));
}
