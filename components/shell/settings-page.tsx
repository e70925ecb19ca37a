import type { ReactNode } from 'react';
import { BackLink } from '@/components/ui/back-link';
import { Page, PageHeader } from '@/components/ui/page';
import { paths } from '@/lib/domain/routes';

/** The frame of the screens that Profile leads to. */
export function SettingsPage({ children, ...header }: { title: string; description: string; children: ReactNode }) {
  return (
    <Page>
      <div className="-my-2 flex">
        <BackLink href={paths.profile} />
      </div>
      <PageHeader {...header} />
      {children}
    </Page>
  );
}
