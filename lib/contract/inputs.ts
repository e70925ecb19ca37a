import { z } from 'zod';
import { isCalendarDate } from '../domain/calendar';
import { parseEmail } from '../domain/email';
import { languages } from '../domain/language';
import { limits } from '../domain/limits';
import type { Parsed } from '../domain/parsed';
import { parseNewPassword } from '../domain/password';
import { describeProblem, problemTexts } from '../domain/problems';
import { characterCount, cleanLine, cleanText, withoutInvisible } from '../domain/text';

const MAX_ID = 2 ** 31 - 1;
const MAX_IDS_IN_LIST = 100;
const MAX_PAGE = 1_000_000;

/** Lets a rule of the domain check and normalise a string of a request. */
export function ruled<Value>(parse: (text: string) => Parsed<Value>, whenMissing: string = problemTexts.required) {
  return z
    .string(whenMissing)
    .min(1, whenMissing)
    .transform((text, context) => {
      const parsed = parse(text);
      if (parsed.ok) return parsed.value;
      context.addIssue({ code: 'custom', message: describeProblem(parsed.problem) });
      return z.NEVER;
    });
}

function limited(limit: number, clean: (text: string) => string, whenMissing: string) {
  return z
    .string(whenMissing)
    .overwrite(clean)
    .refine((text) => characterCount(text) <= limit, describeProblem({ code: 'too_long', values: { limit } }));
}

export const line = (limit: number) => limited(limit, cleanLine, problemTexts.required);

export const requiredName = (whenMissing: string) => limited(limits.name, cleanLine, whenMissing).min(1, whenMissing);

export const paragraphs = (limit: number) => limited(limit, cleanText, problemTexts.required);

export const comment = paragraphs(limits.comment);

/** An existing backend gets this as it is, so what cannot be seen goes here. */
export const searchText = limited(limits.search, (text) => cleanLine(withoutInvisible(text)), problemTexts.required);

export const email = (whenMissing: string = problemTexts.email) => ruled(parseEmail, whenMissing);

export const newPassword = (whenMissing: string) => ruled(parseNewPassword, whenMissing);

export const token = z.string(problemTexts.required).regex(/^[\w.~|-]{1,2000}$/, 'This is not a valid link');

export function wholeNumber(max: number, message: string) {
  return z
    .union([z.number(), z.string().regex(/^\d{1,10}$/, message)], message)
    .transform(Number)
    .pipe(z.int(message).min(1, message).max(max, message));
}

export const id = wholeNumber(MAX_ID, 'This must be an id');

export const idParam = z.object({ id });

/** `3` or `3,5,8`. */
export const idList = z
  .string()
  .transform((text): (string | number)[] => text.split(','))
  .pipe(z.array(id).max(MAX_IDS_IN_LIST, `Please choose at most ${MAX_IDS_IN_LIST}`));

export const flag = z
  .literal([true, false, 1, 0, '1', '0'], 'This must be 1 or 0')
  .transform((value) => Number(value) === 1);

export const calendarDate = z.string().refine(isCalendarDate, 'This must be a date as YYYY-MM-DD');

export const month = z.string().regex(/^[12]\d{3}-(0[1-9]|1[0-2])$/, 'This must be a month as YYYY-MM');

export const paging = {
  page: wholeNumber(MAX_PAGE, 'This must be a page number from 1').default(1),
  /** Taken from `next_page_url`. It wins over `page`, and keeps its place when rows arrive meanwhile. */
  cursor: token.optional(),
};

export const dateRange = { date_from: calendarDate.optional(), date_to: calendarDate.optional() };

export const datesInOrder = z.refine<{ date_from?: string; date_to?: string }>(
  ({ date_from, date_to }) => !date_from || !date_to || date_from <= date_to,
  { path: ['date_from'], error: problemTexts.date_range_reversed },
);

/** A field of a form, whose rules are in the domain. */
export const entry = z.union([z.string(), z.number()], 'This must be text').nullish();

/** Only the shape of a form. Its rules are in the domain, and need today's date. */
export const entries = <const Name extends string>(...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, entry])) as Record<Name, typeof entry>;

/** A list within a form. */
export const rowsOf = <Shape extends z.ZodRawShape>(shape: Shape, most: number, things: string) =>
  z
    .array(z.object(shape, `This must be one of the ${things}`), 'This must be a list')
    .max(most, `There can be at most ${most} ${things}`)
    .nullish();

export const language = z.enum(languages, 'This must be en, ms or zh');

/** The version of the record that the caller saw. Without it, a write is obeyed whatever has happened since. */
export const version = z.int('This must be a whole number').optional();

/** For a write without a body. */
export const versionQuery = z.object({ version: wholeNumber(MAX_ID, 'This must be a whole number').optional() });
