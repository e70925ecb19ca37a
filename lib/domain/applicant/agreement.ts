import type { Language } from '../language';
import { limits } from '../limits';
import { complaintAboutTemplate } from './placeholders';

/** What each stands for in the service agreement. */
export const agreementPlaceholders = {
  client_name: "the client's name",
  client_ic: "the client's IC",
  client_address: "the client's address",
  business: "the business's name",
  registration_number: "the business's registration number",
  business_address: "the business's address",
  fee: 'the fee, with any service tax',
  payer: 'who pays it',
  case: "the case's number",
};

export type AgreementPlaceholder = keyof typeof agreementPlaceholders;

/** Without a Chinese text, its readers get the English one. */
export interface AgreementTexts {
  en: string;
  ms: string;
  zh: string | null;
}

export function complaintAboutAgreement(language: Language, text: string): string | undefined {
  if (language === 'zh' && !text) return undefined;
  const known = Object.keys(agreementPlaceholders);
  return complaintAboutTemplate(text, { limit: limits.agreementText, known, needed: ['fee'] });
}

/** Each line is a paragraph, and one that begins with # a heading. The screen and the PDF both go by this. */
export function paragraphsOf(text: string): { text: string; isHeading: boolean }[] {
  return text
    .split('\n')
    .map((line) => ({ text: line.replace(/^\s*#+\s+/, '').trim(), isHeading: /^\s*#+\s/.test(line) }))
    .filter((paragraph) => paragraph.text);
}
