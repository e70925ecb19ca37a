import type { Language } from '@/lib/domain/language';
import type { ApplicantTexts } from './en';

const loaders: Record<Language, () => Promise<ApplicantTexts>> = {
  en: async () => (await import('./en')).english,
  ms: async () => (await import('./ms')).malay,
  zh: async () => (await import('./zh')).chinese,
};

/** The page comes with one language. The browser fetches another only when the applicant switches to it. */
export function loadTexts(language: Language): Promise<ApplicantTexts> {
  return loaders[language]();
}
