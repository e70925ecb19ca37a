/** What an applicant may read and be written to in. Staff screens are English. */
export const languages = ['en', 'ms', 'zh'] as const;

export type Language = (typeof languages)[number];

/** Each under its own name, so that anyone can find theirs. */
export const languageNames: Record<Language, string> = { en: 'English', ms: 'Bahasa Melayu', zh: '简体中文' };

export function isLanguage(code: string | undefined): code is Language {
  return languages.some((language) => language === code);
}
