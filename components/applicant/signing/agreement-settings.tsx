'use client';

import { Download as DownloadIcon } from 'lucide-react';
import Link from 'next/link';
import { useState } from 'react';
import { VersionRow } from '@/components/firm/business/version-row';
import { Download } from '@/components/forms/download';
import { SettingsPage } from '@/components/shell/settings-page';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { rowListClass } from '@/components/ui/infinite-list';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { Loaded } from '@/components/ui/loaded';
import { apiUrl } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import { paths } from '@/lib/domain/routes';

const TextEditor = lazySheet(() => import('./text-editor').then((module) => module.TextEditor));
const VersionSheet = lazySheet(() => import('./version-sheet').then((module) => module.VersionSheet));

interface AgreementSettingsProps {
  texts?: Preloaded<Answer<'GET /agreement-texts'>>;
  business?: Preloaded<Answer<'GET /business'>>;
}

export function AgreementSettings({ texts, business }: AgreementSettingsProps) {
  const query = useQuery('GET /agreement-texts', {}, { preloaded: texts, revalidateOnFocus: true });
  const firm = useQuery('GET /business', {}, { preloaded: business }).data?.data;
  const [editing, setEditing] = useState(false);
  const [reading, setReading] = useState<number>();
  return (
    <SettingsPage
      title="Service agreement"
      description="What clients sign on their tracking link. One that has been sent keeps its version."
    >
      <Loaded query={query}>
        {({ versions, current }) => (
          <>
            {!current && (
              <Banner tone="amber">Signing is off until you publish a text. Paper agreements work as ever.</Banner>
            )}
            {firm && !(firm.registration_number && firm.address) && (
              <Banner tone="blue">
                An agreement names your registration number and address. Enter them under{' '}
                <Link href={paths.business} prefetch={false} className="underline">
                  Business
                </Link>
                .
              </Banner>
            )}
            <Button variant={current ? 'secondary' : 'primary'} aria-haspopup="dialog" onClick={() => setEditing(true)}>
              {current ? 'Write a new version' : 'Begin with the starting text'}
            </Button>
            {current && (
              <>
                <ul aria-label="Versions" className={rowListClass}>
                  {versions.map((version, index) => (
                    <VersionRow key={version.id} version={version} isCurrent={index === 0} onOpen={setReading} />
                  ))}
                </ul>
                <Card title="The seal">
                  <p className="mb-3 text-muted text-sm">
                    Each signed agreement is sealed with this portal's own certificate. With it, anyone can check that a
                    copy is unchanged.
                  </p>
                  <Download
                    variant="secondary"
                    source={apiUrl('GET /seal-certificate')}
                    name="seal-certificate.pem"
                    subject="the certificate"
                    icon={<DownloadIcon size={20} />}
                  >
                    Download the certificate
                  </Download>
                </Card>
              </>
            )}
            {editing && (
              <TextEditor
                current={current}
                version={versions[0]?.id ?? 0}
                reload={() => query.mutate()}
                onClose={() => setEditing(false)}
              />
            )}
          </>
        )}
      </Loaded>
      {reading && <VersionSheet version={reading} onClose={() => setReading(undefined)} />}
    </SettingsPage>
  );
}
