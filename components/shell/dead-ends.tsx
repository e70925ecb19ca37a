// Every page names 'Page Not Found'. As a server component, every page would carry it drawn.
'use client';

import { Compass, Lock } from 'lucide-react';
import { buttonClass } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Page } from '@/components/ui/page';
import { paths } from '@/lib/domain/routes';

// A plain link: 'Page Not Found' is part of every page, and next/link would add to the form's script.
const wayOut = (
  <a href={paths.dashboard} className={buttonClass('secondary')}>
    Go to the dashboard
  </a>
);

export function PageNotFound() {
  return (
    <Page>
      <EmptyState
        as="h1"
        icon={Compass}
        title="Page Not Found"
        description="The address may be mistyped, or it is not yours to see."
      >
        {wayOut}
      </EmptyState>
    </Page>
  );
}

export function NotAllowed() {
  return (
    <Page>
      <EmptyState as="h1" icon={Lock} title="Sorry, You Are Not Allowed To Access This Page.">
        {wayOut}
      </EmptyState>
    </Page>
  );
}
