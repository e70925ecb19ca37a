import { isLanguage, type Language } from '@/lib/domain/language';
import type { ApplicantTexts } from './en';

export const LANGUAGE_COOKIE = 'portal_language';

/** The visitor's own choice, else the first of ours in the browser's order of preference, else English. */
export function chooseLanguage(chosen: string | undefined, acceptLanguage: string | null): Language {
  const preferred = (acceptLanguage ?? '')
    .toLowerCase()
    .split(',')
    .map((range) => ({ code: /[a-z]+/.exec(range)?.[0], weight: Number(/;\s*q=([\d.]+)/.exec(range)?.[1] ?? 1) }))
    .filter(({ weight }) => weight > 0)
    .sort((first, second) => second.weight - first.weight)
    .map(({ code }) => code);
  return [chosen, ...preferred].find(isLanguage) ?? 'en';
}

const loaders: Record<Language, () => Promise<ApplicantTexts>> = {
  en: async () => (await import('./en')).english,
  ms: async () => (await import('./ms')).malay,
  zh: async () => (await import('./zh')).chinese,
};

/** The page comes with one language. The browser fetches another only when the applicant switches to it. */
export function loadTexts(language: Language): Promise<ApplicantTexts> {
  return loaders[language]();
}
