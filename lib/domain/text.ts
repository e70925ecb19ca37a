/** Replaces each `{name}` in a message. */
export function fillTemplate(template: string, values: Record<string, string | number> = {}): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
}

/** Drops control characters, which no database or spreadsheet holds well, and keeps line breaks. */
export function cleanText(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, '')
    .trim();
}

export function cleanLine(text: string): string {
  return cleanText(text).replace(/\s*[\n\t]\s*/g, ' ');
}

/** Counts as a person does, so that an emoji is one character. */
export function characterCount(text: string): number {
  return [...text].length;
}

/** Full-width digits come from Chinese keyboards, and invisible direction marks from pasting out of WhatsApp. */
export function plainCharacters(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();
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
