import { limits } from '@/lib/domain/limits';
import type { Problem } from '@/lib/domain/parsed';
import { parseNewPassword } from '@/lib/domain/password';
import { cleanText } from '@/lib/domain/text';

/** A sentence, or a problem that each form words in its reader's language. */
export type Complaint = string | Problem;

/** The domain's parsers and rules fit as they are, so the browser and the backend go by the same ones. */
export type Rule = (text: string, asTyped: string) => { value: unknown } | { complaint: string } | { problem: Problem };

/** A name without a rule may hold anything. One without an entry, as for a file, is checked as blank. */
export type Rules = Record<string, Rule | false | undefined>;

export function complaintsAbout(entries: Record<string, string>, rules: Rules, names = Object.keys(rules)) {
  const complaints: Record<string, Complaint> = {};
  for (const name of names) {
    const rule = rules[name];
    if (!rule) continue;
    const entry = entries[name] ?? '';
    const read = rule(cleanText(entry), entry);
    if (!('value' in read)) complaints[name] = 'problem' in read ? read.problem : read.complaint;
  }
  return complaints;
}

const anything: Rule = (value) => ({ value });

/** For what is wrong whatever the entry says: `isTaken && refused('…')`. */
export function refused(complaint: Complaint): Rule {
  return () => (typeof complaint === 'string' ? { complaint } : { problem: complaint });
}

/** For a form that the domain reads as a whole. */
export const refusing = (complaints: Record<string, string>): Rules =>
  Object.fromEntries(Object.entries(complaints).map(([name, complaint]) => [name, refused(complaint)]));

export function required(whenBlank: Complaint, rule = anything): Rule {
  return (text, asTyped) => (text ? rule : refused(whenBlank))(text, asTyped);
}

export function sameAs(other: string, complaint: string): Rule {
  return (value) => (value === other ? { value } : { complaint });
}

/** Like `required`, but spaces count: they are part of a password. */
export function requiredPassword(whenEmpty: string, rule = anything): Rule {
  return (_text, asTyped) => (asTyped ? rule : refused(whenEmpty))(asTyped, asTyped);
}

export const newPassword = (whenEmpty: string) => requiredPassword(whenEmpty, parseNewPassword);

export const newPasswordHint = `${limits.passwordMin} characters or more.`;
