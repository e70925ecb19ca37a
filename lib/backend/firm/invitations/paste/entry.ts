import type { Role } from '@/lib/domain/roles';
import { foldForSearch } from '@/lib/domain/text';

export const fields = ['name', 'email', 'phone', 'role', 'branch'] as const;

export type Field = (typeof fields)[number];

/** What a list says of one person, not yet checked. */
export interface Entry extends Partial<Record<Field, string>> {
  /** Where it begins, from 1. */
  line: number;
  /** As it was pasted, to show beside a problem. */
  text: string;
  unused: string[];
  /** Set when it cannot be read at all. */
  problem?: string;
}

/** The first that fits counts, since "Branch name" is no person's name. */
const LABELS: [Field, RegExp][] = [
  ['branch', /\b(branch|cawangan)\b|分行/],
  ['email', /\b([eg]?mail|e ?mel)\b|电邮|邮箱/],
  ['phone', /\b((tele|hand)?phone|tel|telefon|mobile|h ?p|whatsapp|bimbit|contact( no| number)?$)\b|电话|手机/],
  ['role', /\b(role|peranan)\b|角色/],
  ['name', /\b(name|nama)\b|姓名|名字/],
];

const wordsOf = (text: string) =>
  foldForSearch(text)
    .replace(/[^\p{L}]+/gu, ' ')
    .trim();

/** The field that a heading or a label such as "No. Tel" stands for. */
export function fieldLabelled(label: string): Field | undefined {
  const words = wordsOf(label);
  return LABELS.find(([, pattern]) => pattern.test(words))?.[0];
}

const ROLE_WORDS: [Role, RegExp][] = [
  ['master', /^master$/],
  ['assistant_master', /^(assistant|asst) master$/],
  ['manager', /^((branch )?manager|pengurus( cawangan)?|经理)$/],
  ['agent', /^(agent|ejen|agen|代理)$/],
];

export function roleCalled(text: string): Role | undefined {
  const words = wordsOf(text);
  return ROLE_WORDS.find(([, pattern]) => pattern.test(words))?.[0];
}
