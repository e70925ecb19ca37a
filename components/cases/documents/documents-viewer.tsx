'use client';

import { FolderOpen } from 'lucide-react';
import { useState } from 'react';
import { BackLink } from '@/components/ui/back-link';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { ActionBar, Page, PageHeader } from '@/components/ui/page';
import type { CaseFile } from '@/lib/client/upload-queue';
import { casePath } from '@/lib/domain/routes';
import { DocumentGroup } from './document-group';
import { groupByType } from './documents-summary';
import { DownloadButton } from './download-button';
import { PhotoViewer } from './photo-viewer';

interface DocumentsViewerProps {
  caseId: number;
  applicantName: string | null;
  files: CaseFile[];
}

export function DocumentsViewer({ caseId, applicantName, files }: DocumentsViewerProps) {
  const [checkedUrls, setCheckedUrls] = useState<string[]>([]);
  const [opened, setOpened] = useState<CaseFile>();
  const groups = groupByType(files);
  const inOrder = groups.flatMap((group) => group.files);
  const checked = inOrder.filter(({ url }) => checkedUrls.includes(url));
  const allChecked = checked.length === files.length;

  const toggle = ({ url }: CaseFile) =>
    setCheckedUrls((urls) => (urls.includes(url) ? urls.filter((other) => other !== url) : [...urls, url]));

  return (
    <Page>
      <div className="-mb-2 flex items-center text-muted text-sm">
        <BackLink href={casePath('edit', caseId)} />#{caseId}
      </div>
      <PageHeader title="Documents" description={applicantName ?? undefined} />
      {groups.map((group) => (
        <DocumentGroup key={group.type} {...group} {...{ caseId, checkedUrls }} onToggle={toggle} onOpen={setOpened} />
      ))}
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
            <DownloadButton files={checked} />
          </div>
        </ActionBar>
      )}
      {opened && (
        <PhotoViewer
          photos={inOrder.filter(({ kind }) => kind === 'image')}
          shown={opened}
          onShow={setOpened}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Page>
  );
}
