'use client';

import { useState } from 'react';
import { PageNotFound } from '@/components/shell/dead-ends';
import { PageFailed } from '@/components/shell/page-failed';
import { usePortal } from '@/components/shell/portal-context';
import { BackLink } from '@/components/ui/back-link';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { RowsSkeleton } from '@/components/ui/infinite-list';
import { Page } from '@/components/ui/page';
import { Tabs } from '@/components/ui/tabs';
import { fetchedOnce, useFetched } from '@/components/ui/use-fetched';
import { type CaseMode, mayOpenPage, paths } from '@/lib/domain/routes';
import { type CaseProps, type PreloadedCase, useCase } from '../use-case';
import { CaseDetails, type CaseSlots } from './case-details';
import { CaseHeader } from './case-header';
import { CaseLog } from './case-log';
import { StatusBar } from './status-bar';
import { UndoBanner } from './undo-banner';

const TABS = ['Details', 'Log'] as const;

const Loading = () => (
  <Page>
    <RowsSkeleton />
  </Page>
);

// Most visits only read a case, so the fields and the uploads load when Edit is tapped.
const editor = fetchedOnce(async () => (await import('./case-editor')).CaseEditor);

function CaseEditor(props: CaseProps & { onExit: () => void }) {
  const Editor = useFetched(editor, props.onExit);
  return Editor ? <Editor {...props} /> : <Loading />;
}

export interface CaseScreenProps {
  id: number;
  mode: CaseMode;
  preloaded?: PreloadedCase;
  fillSlots: (props: CaseProps) => CaseSlots;
}

export function CaseScreen({ id, mode, preloaded, fillSlots }: CaseScreenProps) {
  const { role } = usePortal();
  const { record, error, isGone, reload } = useCase(id, preloaded);
  const [tab, setTab] = useState<(typeof TABS)[number]>('Details');
  const [editing, setEditing] = useState(false);

  if (isGone) return <PageNotFound />;
  if (!record && error) return <PageFailed message={error.message} onRetry={reload} />;
  if (!record) return <Loading />;
  if (editing) return <CaseEditor record={record} reload={reload} onExit={() => setEditing(false)} />;

  const listPath = mode === 'edit' && mayOpenPage(role, paths.applications) ? paths.applications : paths.myCases;
  const edit = () => setEditing(true);
  const slots = fillSlots({ record, reload });
  return (
    <Page>
      <CaseHeader
        record={record}
        back={<BackLink href={listPath} />}
        action={
          record.is_editable && (
            <Button variant="secondary" onClick={edit}>
              Edit
            </Button>
          )
        }
      />
      {error && <Banner tone="red">This may be out of date. {error.message}</Banner>}
      <UndoBanner record={record} reload={reload} />
      {slots.aboveTabs}
      <Tabs label="Case" tabs={TABS} selected={tab} onSelect={setTab}>
        {tab === 'Details' ? (
          <CaseDetails record={record} reload={reload} slots={slots} onAddDocuments={edit} />
        ) : (
          <CaseLog record={record} reload={reload} />
        )}
      </Tabs>
      <StatusBar isAside record={record} reload={reload} />
    </Page>
  );
}
