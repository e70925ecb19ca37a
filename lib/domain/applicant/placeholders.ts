import { limits } from '../limits';
import { characterCount } from '../text';
import type { MessageKind } from './standard-texts';

/** What each stands for in a WhatsApp text. */
export const placeholders = {
  name: "the applicant's name",
  case: "the case's number",
  link: 'the tracking link',
  advisor: "the lead's name",
  business: "the business's name",
  documents: 'the documents that are asked for',
};

export type Placeholder = keyof typeof placeholders;

export const placeholdersOf = (kind: MessageKind) =>
  (Object.keys(placeholders) as Placeholder[]).filter((name) => name !== 'documents' || kind === 'documents');

// Also what was meant as one: with doubled or full-width braces, or with a brace missing.
const IN_BRACES = /[{｛]+(?:[^{}｛｝\n]*[}｝]+|[^\s{｛]*)|[^\s{}｛｝]*[}｝]+/g;

const list = new Intl.ListFormat('en-GB');

const written = (names: string[]) => names.map((name) => `{${name}}`);

interface TextRules {
  limit: number;
  known: string[];
  needed: string[];
}

/** Why a text with placeholders cannot be used, if it cannot. */
export function complaintAboutTemplate(text: string, rules: TextRules): string | undefined {
  if (!text) return 'Please write a text';
  if (characterCount(text) > rules.limit) return `A text can have at most ${rules.limit} characters`;
  const known = written(rules.known);
  const unknown = [...new Set(text.match(IN_BRACES))].filter((found) => !known.includes(found));
  if (unknown.length > 0) {
    const verdict = unknown.length === 1 ? 'is not a placeholder' : 'are not placeholders';
    return `${list.format(unknown)} ${verdict} of this text. It can have ${list.format(known)}.`;
  }
  const lacking = written(rules.needed).filter((one) => !text.includes(one));
  return lacking.length > 0 ? `This text needs ${list.format(lacking)}` : undefined;
}

const NEEDED: Partial<Record<MessageKind, Placeholder[]>> = {
  documents: ['documents', 'link'],
  agreement: ['link'],
  invoice: ['link'],
};

export const complaintAboutText = (kind: MessageKind, text: string) =>
  complaintAboutTemplate(text, { limit: limits.messageText, known: placeholdersOf(kind), needed: NEEDED[kind] ?? [] });
