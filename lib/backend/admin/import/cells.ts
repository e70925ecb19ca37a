import { stripVTControlCharacters } from 'node:util';
import { type FieldName, fields } from '@/lib/domain/application/fields';
import { parseField } from '@/lib/domain/application/parse';
import { termsForm } from '@/lib/domain/fees/terms';
import { parseMoney, senToDecimal } from '@/lib/domain/money';
import type { Parsed } from '@/lib/domain/parsed';
import { describeProblem } from '@/lib/domain/problems';
import { cleanText } from '@/lib/domain/text';
import { type DateRules, readDate } from './dates';
import { exactValue, hasExponent } from './exponents';
import { isGarbledName } from './garbled';
import { spelledAsChoice } from './meanings';
import type { Cell } from './sheets/sheet';

/** A value, or why there is none. */
export type Reading<Value> = { value: Value; why?: undefined } | { why: string };

const NOTHING = /^((RM\s*)?\p{Pd}+|n\/?a|nil|none|null|tiada)$/iu;
const FORMULA_ERROR = /^#(N\/A|[A-Z/0]+[!?]|UNCALCULATED|#+)$/;
const SHORTENED = 'Excel shortened this number and lost digits. Format the column as text, and type it again';
const GARBLED =
  'Its characters were read in the wrong encoding. Import the original CSV with --encoding big5 or --encoding gbk';

/** Without what only told a spreadsheet to keep it as text: `="0123"` and `'0123`. */
export function cellText(cell: Cell): string {
  const text = cleanText(
    // Of a terminal's colour code, `cleanText` would drop only the first character.
    stripVTControlCharacters(String(cell))
      .normalize()
      .replace(/\u00a0/g, ' ')
      .replace(/[\u200b\ufeff]/g, ''),
  );
  return NOTHING.test(text) ? '' : text.replace(/^="(.*)"$|^'([\d+].*)$/, '$1$2');
}

const reading = <Value>(parsed: Parsed<Value>): Reading<Value> =>
  parsed.ok ? parsed : { why: describeProblem(parsed.problem) };

/** What the spreadsheet has already spoilt. */
function spoilt(text: string): string | undefined {
  if (FORMULA_ERROR.test(text)) return 'The cell holds a formula without a result';
  if (/\?{2}|\ufffd/.test(text))
    return 'Its characters were lost in saving. Save the original as "CSV UTF-8" or as xlsx';
  return undefined;
}

/** A number cell has no leading zeros, and may have gained decimals or thousands separators. */
function withItsZeros(name: FieldName, text: string): string {
  const digits = /^(\d+|\d{1,3}(?:,\d{3})+)(\.0+)?$/.exec(text)?.[1]?.replaceAll(',', '');
  const { kind } = fields[name];
  if (!digits || kind === 'text' || kind === 'address') return text;
  if (kind === 'ic' && /^[1-9]\d{8,10}$/.test(digits)) return digits.padStart(12, '0');
  if ((kind === 'phone' || kind === 'officePhone') && /^[3-9]\d{7,8}$/.test(digits)) return `0${digits}`;
  return digits;
}

export function readField(name: FieldName, given: Cell, rules: DateRules): Reading<string | number | null> {
  const { kind } = fields[name];
  if (kind === 'amount') {
    const amount = readAmount(given);
    return amount.why === undefined ? { value: senToDecimal(amount.value) } : amount;
  }
  const cell = typeof given === 'number' ? cellText(given) : given;
  const text = kind === 'text' || kind === 'address' ? cell : String(exactValue(cell, 0) ?? cell);
  const why = spoilt(text);
  if (why) return { why };
  if (hasExponent(text)) return { why: SHORTENED };
  if (kind === 'text' && isGarbledName(text)) return { why: GARBLED };
  if (kind === 'joinedDate') return reading(parseField(name, readDate(text, rules) ?? text, rules.today));
  const entry = kind === 'choice' || kind === 'fixed' ? spelledAsChoice(name, text) : withItsZeros(name, text);
  return reading(parseField(name, entry, rules.today));
}

/** To the nearest sen, as a sheet shows it. The 15 digits keep 1.005, a little less in binary, from going down. */
const roundedToSen = (ringgit: number) => (Math.round(Number((ringgit * 100).toPrecision(15))) / 100).toFixed(2);

export function readAmount(cell: Cell): Reading<number> {
  const value = typeof cell === 'number' ? cell : exactValue(cell, 2);
  const text = value === undefined ? String(cell) : roundedToSen(value);
  const why = spoilt(text);
  if (why) return { why };
  if (hasExponent(text)) return { why: 'Written this way, it may have lost its last digits. Write it like 7,000.50' };
  if (/[%％]/.test(text)) return { why: 'It is a percentage. Write the amount in ringgit, like 7,000.50' };
  if (/^\D*[1-9]\d{0,2}\.\d{3}$/.test(text))
    return { why: 'The dot could mark thousands or sen. Write it like 7,000.50' };
  // Thousands may also be set apart by spaces, and the currency may follow.
  return reading(parseMoney(text.replace(/(?<=\d)[\s\u202f](?=\d{3}\b)/g, ',').replace(/\s*(RM|MYR)$/i, '')));
}

/** An amount, or a share of the approved loan. */
export function readAgreedFee(cell: Cell): Reading<{ sen: number } | { rate_bp: number }> {
  const percent = /^(.*?)\s*[%％]$/.exec(String(cell))?.[1];
  if (percent === undefined) {
    const amount = readAmount(cell);
    return amount.why === undefined ? { value: { sen: amount.value } } : amount;
  }
  const share = termsForm(true).percent(percent);
  if ('value' in share && share.value) return { value: { rate_bp: share.value } };
  return { why: 'It is not a share of the loan like 5% or 4.5%' };
}

export function readDay(text: string, rules: DateRules): Reading<string> {
  const date = readDate(text, rules);
  if (!date) return { why: `It is not a date like ${rules.monthFirst ? '12/31/2024' : '31/12/2024'}` };
  return date < '1990' ? { why: 'It is before 1990' } : { value: date };
}

export function readCaseDate(text: string, rules: DateRules): Reading<string> {
  const day = readDay(text, rules);
  return day.why === undefined && day.value > rules.today ? { why: 'It is after today' } : day;
}
