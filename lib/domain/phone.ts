import { accept, type Parsed, refuse } from './parsed';
import { plainCharacters, withoutGrouping } from './text';

// Malaysia's numbering plan is written out because libphonenumber would double the form's own script.
// The tests hold these patterns against that library.
const MOBILE = /^1(1\d{8}|[0589]\d{7,8}|[2-467]\d{7})$/;
const LANDLINE = /^(3\d{8}|[4-9]\d{7,8})$/;
const SERVICE_LINE = /^1[3678]00\d{6}$/;
const FOREIGN = /^[1-9]\d{7,14}$/;
const EXTENSION = /[\s,]*\(?(?:ext(?:ension|n)?|samb(?:ungan)?|x|#)[\s.:]*(\d{1,6})\)?$/i;

/** Reads a phone number into its international form, `+60123456789`. */
export function parsePhone(text: string): Parsed<string> {
  const dialled = withoutGrouping(text).replace(/[()]/g, '').replace(/^00/, '+');
  if (dialled.startsWith('+') && !dialled.startsWith('+60')) {
    return FOREIGN.test(dialled.slice(1)) ? accept(dialled) : refuse('phone');
  }
  const national = dialled.replace(/^(\+?600?|0)/, '');
  // Without any prefix only a mobile number is certain: eight digits could be Singapore's.
  const hasPrefix = national !== dialled;
  const known = (MOBILE.test(national) && !SERVICE_LINE.test(dialled)) || (hasPrefix && LANDLINE.test(national));
  return known ? accept(`+60${national}`) : refuse('phone');
}

/** An office may also have a 1300 line, which has no international form, and an extension. */
export function parseOfficePhone(text: string): Parsed<string> {
  const plain = plainCharacters(text);
  const extension = EXTENSION.exec(plain)?.[1];
  const number = withoutGrouping(plain.replace(EXTENSION, ''));
  const parsed = SERVICE_LINE.test(number) ? accept(number) : parsePhone(number);
  return parsed.ok && extension ? accept(`${parsed.value} ext ${extension}`) : parsed;
}

const GROUPINGS: [RegExp, string][] = [
  [/^\+60(1\d)(\d{3,4})(\d{4})\b/, '0$1-$2 $3'],
  [/^\+60(8\d)(\d{3})(\d{3,4})\b/, '0$1-$2 $3'],
  [/^\+60(\d)(\d{3,4})(\d{4})\b/, '0$1-$2 $3'],
  [/^\+65(\d{4})(\d{4})\b/, '+65 $1 $2'],
  [/^(1\d00)(\d{2})(\d{4})\b/, '$1 $2 $3'],
];

/** As it is written in Malaysia: `012-345 6789`. */
export function formatPhone(stored: string): string {
  const grouping = GROUPINGS.find(([pattern]) => pattern.test(stored));
  return grouping ? stored.replace(...grouping) : stored;
}

export function phoneLink(stored: string): string {
  return `tel:${stored.replace(' ext ', ',').replace(/[^\d+,]/g, '')}`;
}

/** Of a foreign number that cannot be told. */
export const mayBeMobile = (stored: string) => !/^\+60[2-9]/.test(stored);
