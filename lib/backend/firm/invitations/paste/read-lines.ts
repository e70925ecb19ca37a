import { parseIc } from '@/lib/domain/ic';
import { parsePhone } from '@/lib/domain/phone';
import { withoutInvisible } from '@/lib/domain/text';
import { type Entry, fieldLabelled, fields, roleCalled } from './entry';
import { splitRows, type TableRow, textOf } from './read-table';

const LONGEST_LINE = 1000;

/** What WhatsApp puts before a message: "[31/12/2026, 10:15] Siti: " in a copy, "31/12/2026, 10:15 - Siti: " in an export. */
const CHAT_STAMP = /^(?:\[[^\]]*\d[:.]\d\d[^\]]*\]|\d[\d/.-]+,? \d+[:.]\d\d[^-]{0,8} -) ([^:]+):\s*/;
const LIST_MARK = /^(?:\d{1,3}[.)](?!\d)|\d{1,3} (?=\p{L})|[-•·]\s)\s*/u;
const LABEL = /(?:no\.? )?[\p{L}./-]+(?: no\.?| number| penuh| address)?\*? ?[:：]/giu;
const EMAIL = /[^\s<>()[\],;:|"*，]+@[^\s<>()[\],;:|"*，]+/g;
const NUMBER = /(?<![\p{L}\d])[+(]*\d[\d\s().\p{Pd}]{5,}\d(?:E\+\d+)?/gu;
const DATE = /^(\d{4}-\d\d-\d\d|\d\d?[.-]\d\d?[.-]\d{4})$/;
const SEPARATOR = /[,;:|()<>，]|(?:^|\s)[\p{Pd}/](?=\s|$)/u;

/** Takes every match out of the cells, and gives the matches. */
function takeOut(cells: string[], pattern: RegExp): { found: string[]; rest: string[] } {
  const found = cells.flatMap((cell) => cell.match(pattern) ?? []);
  return { found, rest: cells.map((cell) => cell.replace(pattern, '|')) };
}

const trimMarks = (text: string) => text.replace(/^[\s*_~"'.\p{Pd}]+|[\s*_~"\p{Pd}]+$/gu, '');

const isPhone = (number: string) => parsePhone(number).ok;

const withoutLabels = (cell: string) => cell.replace(LABEL, (label) => (fieldLabelled(label) ? '|' : label));

/** Tells the parts of a row apart by how they look. */
function readParts(cells: string[], isBranch: (text: string) => boolean): Omit<Entry, 'line' | 'text'> {
  const emails = takeOut(cells.map(withoutLabels), EMAIL);
  if (new Set(emails.found).size > 1) {
    return { unused: [], problem: 'This row has several emails. Please give each person a line, with one email' };
  }
  const numbers = takeOut(emails.rest, NUMBER);
  const phone =
    numbers.found.find(isPhone) ?? numbers.found.find((number) => !parseIc(number).ok && !DATE.test(number));

  // A cell of a spreadsheet is one thing, whatever commas it holds.
  const separator = cells.length > 1 ? '|' : SEPARATOR;
  const parts = numbers.rest.flatMap((cell) => cell.split(separator).map(trimMarks));
  const words = parts.filter((part) => /\p{L}/u.test(part));
  const role = words.find(roleCalled);
  const branch = words.findLast(isBranch);
  const others = words.filter((part) => part !== role && part !== branch);
  const name = others.find((part) => !/\d/.test(part)) ?? others[0];
  if (others.length > 1 && cells.length === 1 && numbers.found.filter(isPhone).length > 1) {
    return { unused: [], problem: 'This row has several names and phones. Please give each person a line' };
  }
  const unused = [...others.filter((part) => part !== name), ...numbers.found.filter((number) => number !== phone)];
  return { name, email: emails.found[0]?.replace(/\.$/, ''), phone, role, branch, unused };
}

function readLine(row: TableRow, isBranch: (text: string) => boolean) {
  const place = { line: row.line, text: textOf(row) };
  if (place.text.length > LONGEST_LINE) {
    const entry: Entry = { ...place, unused: [], problem: 'This row is too long for one person' };
    return { entry };
  }
  const [first = '', ...more] = row.cells.map(withoutInvisible);
  const message = first.replace(CHAT_STAMP, '').replace(LIST_MARK, '');
  const entry: Entry = { ...place, ...readParts([message, ...more], isBranch) };
  return { entry, author: CHAT_STAMP.exec(first)?.[1] };
}

/** In a chat, a person's name, email and phone often have a line each. */
function continues(above: Entry, below: Entry): boolean {
  // A title such as "Please send your email" is nobody's name.
  if (above.problem || below.problem || fieldLabelled(above.name ?? '')) return false;
  if (below.name && (above.name || below.email || below.phone)) return false;
  return fields.every((field) => !(above[field] && below[field]));
}

function joined(above: Entry, below: Entry): Entry {
  const entry = { ...above, text: `${above.text}, ${below.text}`, unused: [...above.unused, ...below.unused] };
  for (const field of fields) entry[field] ??= below[field];
  return entry;
}

/** Reads a list without headings: cells from a spreadsheet, or lines as people type them in a chat. */
export function readLines(text: string, isBranch: (text: string) => boolean): Entry[] {
  const people: { entry: Entry; author?: string; isOpen: boolean }[] = [];
  let lastLine = 0;
  for (const row of splitRows(text, '\t')) {
    const { entry, author } = readLine(row, isBranch);
    const isTyped = row.cells.length === 1;
    const above = people.at(-1);
    const follows = isTyped && !author && row.line === lastLine + 1;
    if (follows && above?.isOpen && continues(above.entry, entry)) above.entry = joined(above.entry, entry);
    else people.push({ entry, author, isOpen: isTyped });
    lastLine = row.line;
  }
  // Asked in a group for their email, people send only that.
  return people.map(({ entry, author }) =>
    !entry.name && author && /\p{L}/u.test(author) ? { ...entry, name: trimMarks(author) } : entry,
  );
}
