'use client';

import { FolderOpen } from 'lucide-react';
import { useState } from 'react';
import { PageNotFound } from '@/components/shell/dead-ends';
import { BackLink } from '@/components/ui/back-link';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { ActionBar, Page, PageHeader } from '@/components/ui/page';
import type { CaseFile } from '@/lib/client/upload-queue';
import { casePath } from '@/lib/domain/routes';
import { type PreloadedCase, useCase } from '../use-case';
import { DocumentGroup } from './document-group';
import { groupByType, inTypeOrder } from './documents-summary';
import { usePageTurner } from './viewer/use-page-turner';
import { ViewerProvider } from './viewer/viewer-provider';
import { ZipDownload } from './zip-download';

export function DocumentsScreen({ caseId, preloaded }: { caseId: number; preloaded: PreloadedCase }) {
  const { record, isGone, reload } = useCase(caseId, preloaded);
  const turner = usePageTurner(caseId, reload);
  const [checkedUrls, setCheckedUrls] = useState<string[]>([]);
  if (isGone || !record) return <PageNotFound />;

  const { files } = record;
  const checked = inTypeOrder(files).filter(({ url }) => checkedUrls.includes(url));
  const allChecked = checked.length === files.length;

  const toggle = ({ url }: CaseFile) =>
    setCheckedUrls((urls) => (urls.includes(url) ? urls.filter((other) => other !== url) : [...urls, url]));

  return (
    <Page>
      <div className="-mb-2 flex items-center text-muted text-sm">
        <BackLink href={casePath('edit', caseId)} />#{caseId}
      </div>
      <PageHeader title="Documents" description={<span translate="no">{record.customer_name}</span>} />
      <ViewerProvider files={files} turner={turner} reload={reload}>
        {groupByType(files).map((group) => (
          <DocumentGroup key={group.type} {...group} {...{ caseId, checkedUrls }} onToggle={toggle} />
        ))}
      </ViewerProvider>
      {files.length === 0 ? (
        <EmptyState icon={FolderOpen} title="No documents" description="Documents are added by editing the case." />
      ) : (
        <ActionBar>
          <div className="flex flex-1 flex-wrap gap-2">
            <Button
              variant="secondary"
              onClick={() => setCheckedUrls(allChecked ? [] : files.map(({ url }) => url))}
              className="grow"
            >
              {allChecked ? 'Uncheck All' : 'Check All'}
            </Button>
            <ZipDownload files={checked} />
          </div>
        </ActionBar>
      )}
    </Page>
  );
}
