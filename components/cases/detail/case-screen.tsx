'use client';

import dynamic from 'next/dynamic';
import { useState } from 'react';
import { DeskLink } from '@/components/desk/desk-link';
import { PageNotFound } from '@/components/shell/dead-ends';
import { PageFailed } from '@/components/shell/page-failed';
import { useFeature, usePortal } from '@/components/shell/portal-context';
import { BackLink } from '@/components/ui/back-link';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { RowsSkeleton } from '@/components/ui/infinite-list';
import { Page } from '@/components/ui/page';
import { Tabs } from '@/components/ui/tabs';
import { isApiError } from '@/lib/contract/errors';
import { type CaseMode, mayOpenPage, paths } from '@/lib/domain/routes';
import { CaseDetails } from './case-details';
import { CaseHeader } from './case-header';
import { CaseLog } from './case-log';
import { StatusBar } from './status-bar';
import { UndoBanner } from './undo-banner';
import { type PreloadedCase, useCase } from './use-case';

const TABS = ['Details', 'Log'] as const;

const Loading = () => (
  <Page>
    <RowsSkeleton />
  </Page>
);

// Most visits only read a case, so the fields and the uploads load when Edit is tapped.
const CaseEditor = dynamic(() => import('../edit/case-editor').then((module) => module.CaseEditor), {
  loading: Loading,
});

interface CaseScreenProps {
  id: number;
  mode: CaseMode;
  preloaded?: PreloadedCase;
}

export function CaseScreen({ id, mode, preloaded }: CaseScreenProps) {
  const { role } = usePortal();
  const hasDesk = useFeature('desk');
  const { loan, error, reload } = useCase(id, preloaded);
  const [tab, setTab] = useState<(typeof TABS)[number]>('Details');
  const [editing, setEditing] = useState(false);

  if (isApiError(error, 'not_found')) return <PageNotFound />;
  if (!loan && error) return <PageFailed message={error.message} onRetry={reload} />;
  if (!loan) return <Loading />;
  if (editing) return <CaseEditor loan={loan} reload={reload} onExit={() => setEditing(false)} />;

  const listPath = mode === 'edit' && mayOpenPage(role, paths.applications) ? paths.applications : paths.myCases;
  const edit = () => setEditing(true);
  return (
    <Page>
      <CaseHeader
        loan={loan}
        back={<BackLink href={listPath} />}
        action={
          loan.is_editable && (
            <Button variant="secondary" onClick={edit}>
              Edit
            </Button>
          )
        }
      />
      {error && <Banner tone="red">This may be out of date. {error.message}</Banner>}
      <UndoBanner loan={loan} reload={reload} />
      {hasDesk && <DeskLink loan={loan} />}
      <Tabs label="Case" tabs={TABS} selected={tab} onSelect={setTab}>
        {tab === 'Details' ? (
          <CaseDetails loan={loan} reload={reload} onAddDocuments={edit} />
        ) : (
          <CaseLog loan={loan} reload={reload} />
        )}
      </Tabs>
      {loan.is_editable && <StatusBar loan={loan} reload={reload} />}
    </Page>
  );
}
