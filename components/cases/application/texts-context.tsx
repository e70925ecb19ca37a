'use client';

import { createContext, type ReactNode, use } from 'react';
import type { ApplicationTexts } from './texts';

// No default: it would send English to every phone, whatever its language.
const TextsContext = createContext<ApplicationTexts | null>(null);

export function ApplicationTextsProvider({ texts, children }: { texts: ApplicationTexts; children: ReactNode }) {
  return <TextsContext value={texts}>{children}</TextsContext>;
}

export function useApplicationTexts(): ApplicationTexts {
  const texts = use(TextsContext);
  if (!texts) throw new Error('The application sections need an ApplicationTextsProvider around them');
  return texts;
}
