import { Fragment } from 'react';
import { Loaded } from '@/components/ui/loaded';
import { Sheet } from '@/components/ui/sheet';
import { useQuery } from '@/lib/client/use-query';
import { languageNames, languages } from '@/lib/domain/language';
import { AgreementText } from './agreement-text';

export function VersionSheet({ version, onClose }: { version: number; onClose: () => void }) {
  const query = useQuery('GET /agreement-texts/{id}', { params: { id: version } });
  return (
    <Sheet fullScreen title={`Version ${version}`} onClose={onClose}>
      <Loaded query={query}>
        {(texts) =>
          languages.map((language) => {
            const text = texts[language];
            return (
              text && (
                <Fragment key={language}>
                  <p lang={language} className="mt-2 font-bold text-brand">
                    {languageNames[language]}
                  </p>
                  <AgreementText text={text} language={language} />
                </Fragment>
              )
            );
          })
        }
      </Loaded>
    </Sheet>
  );
}
