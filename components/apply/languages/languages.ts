/** Each under its own name, so that anyone can find theirs. */
export const languageNames = { en: 'English', ms: 'Bahasa Melayu', zh: '简体中文' };

export type Language = keyof typeof languageNames;

export const LANGUAGE_COOKIE = 'portal_language';

export function isLanguage(code: string | undefined): code is Language {
  return code !== undefined && Object.hasOwn(languageNames, code);
}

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
