import { paragraphsOf } from '@/lib/domain/applicant/agreement';
import type { Language } from '@/lib/domain/language';

/** Kept from a translator, since these are the words that are signed. */
export function AgreementText({ text, language }: { text: string; language: Language }) {
  return (
    <div lang={language} translate="no" className="flex flex-col gap-2 text-sm wrap-anywhere">
      {paragraphsOf(text).map(({ text: words, isHeading }, index) => {
        const Part = isHeading ? 'h3' : 'p';
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: paragraphs have no identity but their place.
          <Part key={index} className={isHeading ? 'mt-2 font-bold' : undefined}>
            {words}
          </Part>
        );
      })}
    </div>
  );
}
