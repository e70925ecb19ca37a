'use client';

import { ShareLinkButton } from '@/components/share/share-link-button';
import { Page, PageHeader } from '@/components/ui/page';
import { Figures, type PreloadedOverview } from './figures';
import { ScopeTabs } from './scope-tabs';

export function Dashboard({ preloaded }: { preloaded?: PreloadedOverview }) {
  return (
    <Page>
      <PageHeader title="Performance" action={<ShareLinkButton label="New loan" />} />
      <ScopeTabs>{(scope) => <Figures scope={scope} preloaded={preloaded} />}</ScopeTabs>
    </Page>
  );
}
