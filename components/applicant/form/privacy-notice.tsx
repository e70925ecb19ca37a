import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { type Language, languageNames } from '@/lib/domain/language';
import { fillTemplate } from '@/lib/domain/text';
import type { Notice } from '../answers/invitation';
import { useApplicantTexts } from '../frame/applicant-page';

const VERSION: Record<Language, string> = { en: 'Version', ms: 'Versi', zh: '版本' };

/** Always in English and Malay, as the law asks. The gist stands open, and each text is one tap away. */
export function PrivacyNotice({ notice, children }: { notice: Notice; children: ReactNode }) {
  const { code, privacy, extraNotice } = useApplicantTexts();
  const versions: [Language, string][] = [
    ['en', notice.en],
    ['ms', notice.ms],
  ];
  if (extraNotice && notice.standard) {
    const { name, contact } = notice.standard;
    const values = { name: name || extraNotice.anyFirm, contact: contact || extraNotice.anyContact };
    versions.unshift([code, fillTemplate(extraNotice.text, values)]);
  }
  // What a firm's own text comes to is not ours to say, so its beginning stands in.
  const opening = code === 'ms' ? code : 'en';

  return (
    <Card title={privacy.title}>
      {notice.standard ? (
        <p className="pb-3 text-sm">{privacy.gist}</p>
      ) : (
        <p lang={opening} className="mb-3 line-clamp-5 text-sm">
          {notice[opening]}
        </p>
      )}
      <p className="pb-1 text-muted text-xs">{privacy.inFull}</p>
      {versions.map(([language, text]) => (
        <details key={language} lang={language} className="group border-line border-t">
          <summary className="flex min-h-touch list-none items-center justify-between gap-2 font-semibold text-brand text-sm [&::-webkit-details-marker]:hidden">
            {languageNames[language]}
            <ChevronDown size={20} className="group-open:transform-[rotate(180deg)]" />
          </summary>
          <p className="whitespace-pre-line pb-3 text-muted text-sm">{text}</p>
          {notice.version && <p className="pb-3 text-muted text-xs">{`${VERSION[language]} ${notice.version}`}</p>}
        </details>
      ))}
      <div className="border-line border-t">{children}</div>
    </Card>
  );
}
