/** Replaces each `{name}` in a message. */
export function fillTemplate(template: string, values: Record<string, string | number> = {}): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
}

// Word's line break is a vertical tab and its page break a form feed. The last three come out of other programs.
const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/g;

// Direction marks, zero-width spaces, joiners, variation selectors and fillers, with the blank Braille cell and the
// stand-in that a phone leaves for a picture or a dictation.
const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\ufffc]/gu;

export function replaceLineBreaks(text: string, separator: '\n' | ' '): string {
  return text.replace(LINE_BREAK, separator);
}

/**
 * Makes every line break a `\n`, and drops other control characters, which no database or spreadsheet holds well.
 * A text with nothing to see is empty.
 */
export function cleanText(text: string): string {
  const cleaned = replaceLineBreaks(text, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, '')
    .trim();
  return cleaned.replace(INVISIBLE, '').trim() ? cleaned : '';
}

export function cleanLine(text: string): string {
  return cleanText(text).replace(/\s*[\n\t]\s*/g, ' ');
}

/** Counts as a person does, so that an emoji is one character. */
export function characterCount(text: string): number {
  return [...text].length;
}

/** Drops what cannot be seen, except the joiners, which decide the shape of a letter in Jawi or Tamil. */
export function withoutInvisible(text: string): string {
  return text.replace(INVISIBLE, (character) => (/\p{Join_Control}/u.test(character) ? character : ''));
}

/** Full-width digits come from Chinese keyboards, and invisible characters from pasting out of WhatsApp. */
export function plainCharacters(text: string): string {
  return cleanText(text).replace(INVISIBLE, '').normalize('NFKC').trim();
}

/** Removes the spaces, dashes and dots with which people group a number. */
export function withoutGrouping(text: string): string {
  return plainCharacters(text).replace(/[\s\p{Pd}−.]/gu, '');
}

/** The form in which names are compared: lower case, single spaces, and one kind of apostrophe. */
export function foldForSearch(text: string): string {
  return plainCharacters(text)
    .toLowerCase()
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/\s+/g, ' ');
}
