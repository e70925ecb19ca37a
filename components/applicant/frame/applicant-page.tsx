'use client';

import { ChevronDown } from 'lucide-react';
import { createContext, type ReactNode, use, useEffect, useEffectEvent, useRef, useState } from 'react';
import { ApplicationTextsProvider } from '@/components/cases/application/texts-context';
import { Logo } from '@/components/ui/logo';
import { Page } from '@/components/ui/page';
import { Sentence } from '@/components/ui/sentence';
import { toast } from '@/components/ui/toast';
import { storedInTab } from '@/lib/client/stored';
import { isLanguage, type Language, languageNames } from '@/lib/domain/language';
import type { ApplicantTexts } from '../languages/en';
import { LANGUAGE_COOKIE, loadTexts } from '../languages/languages';
import { AdvisorContact } from './advisor-contact';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

const TextsContext = createContext<ApplicantTexts | null>(null);

export function useApplicantTexts(): ApplicantTexts {
  const texts = use(TextsContext);
  if (!texts) throw new Error("An applicant's screen needs an ApplicantPage around it");
  return texts;
}

export function rememberLanguage(language: Language): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS and a recent Safari.
  document.cookie = `${LANGUAGE_COOKIE}=${language}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

export interface ApplicantPageProps {
  initialTexts: ApplicantTexts;
  businessName?: string;
  logoUrl?: string;
  advisorName?: string | null;
  advisorPhone?: string;
  /** Where the language is a client's and not this phone's, the tab keeps it under this key instead of the cookie. */
  languageKey?: string;
  children: ReactNode;
}

/** The frame of every screen that an applicant sees. A change of language leaves its children as they are. */
export function ApplicantPage({
  initialTexts,
  businessName,
  logoUrl,
  advisorName,
  advisorPhone,
  languageKey,
  children,
}: ApplicantPageProps) {
  const [texts, setTexts] = useState(initialTexts);
  const wanted = useRef(texts.code);
  const { locale, offline } = texts.application;

  useEffect(() => {
    document.documentElement.lang = locale;
    // An agent goes on from here to the staff's screens.
    return () => document.documentElement.setAttribute('lang', 'en');
  }, [locale]);

  async function switchTo(language: Language) {
    wanted.current = language;
    const loaded = await loadTexts(language).catch(() => undefined);
    if (wanted.current !== language) return;
    if (!loaded) return toast.danger(offline);
    if (languageKey) storedInTab.write(languageKey, language);
    else rememberLanguage(language);
    document.title = document.title.replace(texts.title, loaded.title);
    setTexts(loaded);
  }

  const resumeLanguage = useEffectEvent(() => {
    const kept = languageKey && String(storedInTab.read(languageKey));
    if (isLanguage(kept)) void switchTo(kept);
  });
  useEffect(() => resumeLanguage(), []);

  return (
    <div lang={locale} className="flex min-w-0 flex-1 flex-col">
      <header className="flex flex-wrap items-center justify-between gap-2 px-4 pt-4">
        <div className="flex-1 basis-[8rem]">
          {logoUrl && <Logo url={logoUrl} />}
          <p translate={businessName ? 'no' : undefined} className="font-bold leading-snug">
            {businessName ?? texts.title}
          </p>
          {advisorName && (
            <p className="text-muted text-sm">
              <Sentence template={texts.advisor} value={advisorName} />
            </p>
          )}
          {advisorPhone && <AdvisorContact phone={advisorPhone} />}
        </div>
        <LanguageSelect label={texts.language} value={texts.code} onChange={switchTo} />
      </header>
      <TextsContext value={texts}>
        <ApplicationTextsProvider texts={texts.application}>
          <Page>{children}</Page>
        </ApplicationTextsProvider>
      </TextsContext>
    </div>
  );
}

interface LanguageSelectProps {
  label: string;
  value: Language;
  onChange: (language: Language) => void;
}

/** The select lies unseen over the pill, which is then as narrow as the chosen name rather than the longest. */
function LanguageSelect({ label, value, onChange }: LanguageSelectProps) {
  const select = useRef<HTMLSelectElement>(null);
  function takeChoice() {
    const chosen = select.current?.value;
    if (isLanguage(chosen)) onChange(chosen);
  }
  // The choice may have been made before the script arrived.
  const takeEarlyChoice = useEffectEvent(() => select.current?.value !== value && takeChoice());
  useEffect(() => void takeEarlyChoice(), []);

  return (
    <div translate="no" className="relative">
      <select
        aria-label={label}
        value={value}
        ref={select}
        onChange={takeChoice}
        className="peer absolute inset-0 size-full cursor-pointer bg-surface text-base opacity-0"
      >
        {Object.entries(languageNames).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
      <span
        aria-hidden
        className="flex min-h-touch items-center gap-1 rounded-full border border-line bg-surface pr-3 pl-4 text-sm outline-brand peer-focus-visible:outline-2"
      >
        {languageNames[value].replace('Bahasa ', '')}
        <ChevronDown size={16} />
      </span>
    </div>
  );
}
