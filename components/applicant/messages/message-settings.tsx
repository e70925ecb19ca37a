'use client';

import { useState } from 'react';
import { SettingsPage } from '@/components/shell/settings-page';
import { rowClass, rowListClass } from '@/components/ui/infinite-list';
import { Loaded } from '@/components/ui/loaded';
import { Tabs } from '@/components/ui/tabs';
import { Tag } from '@/components/ui/tag';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import { type MessageKind, messageKinds, messageLabels, standardTexts } from '@/lib/domain/applicant/standard-texts';
import { type Language, languageNames, languages } from '@/lib/domain/language';
import { AutomaticMailCard } from './automatic-mail-card';
import { TextSheet } from './text-sheet';

interface MessageSettingsProps {
  texts?: Preloaded<Answer<'GET /message-texts'>>;
  switches?: Preloaded<Answer<'GET /automatic-mail'>>;
}

export function MessageSettings({ texts: preloaded, switches }: MessageSettingsProps) {
  const query = useQuery('GET /message-texts', {}, { preloaded, revalidateOnFocus: true });
  const [language, setLanguage] = useState<Language>('en');
  const [editing, setEditing] = useState<MessageKind>();
  const ownText = (kind: MessageKind) =>
    query.data?.data.texts.find((own) => own.kind === kind && own.language === language)?.text;

  return (
    <SettingsPage
      title="Messages to applicants"
      description="What the portal mails by itself, and what staff send by WhatsApp."
    >
      <AutomaticMailCard preloaded={switches} />
      <h2 className="mt-2 font-bold">WhatsApp texts</h2>
      <Tabs
        label="Language"
        tabs={Object.values(languageNames)}
        selected={languageNames[language]}
        onSelect={(name) => setLanguage(languages.find((code) => languageNames[code] === name) ?? language)}
      >
        <Loaded query={query}>
          {({ version }) => (
            <>
              <ul aria-label="WhatsApp texts" className={rowListClass}>
                {messageKinds.map((kind) => (
                  <li key={kind}>
                    <button type="button" aria-haspopup="dialog" onClick={() => setEditing(kind)} className={rowClass}>
                      <span className="flex flex-wrap items-center justify-between gap-x-2 font-semibold">
                        {messageLabels[kind]}
                        {ownText(kind) && <Tag tone="blue">Your own</Tag>}
                      </span>
                      <span lang={language} translate="no" className="line-clamp-2 text-muted text-sm">
                        {ownText(kind) ?? standardTexts[language][kind]}
                      </span>
                    </button>
                  </li>
                ))}
              </ul>
              {editing && (
                <TextSheet
                  kind={editing}
                  language={language}
                  own={ownText(editing)}
                  version={version}
                  reload={() => query.mutate()}
                  onClose={() => setEditing(undefined)}
                />
              )}
            </>
          )}
        </Loaded>
      </Tabs>
    </SettingsPage>
  );
}
