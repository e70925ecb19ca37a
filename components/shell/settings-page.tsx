import type { ComponentProps, ReactNode } from 'react';
import { BackLink } from '@/components/ui/back-link';
import { Page, PageHeader } from '@/components/ui/page';
import { paths } from '@/lib/domain/routes';

type SubPageProps = ComponentProps<typeof PageHeader> & { children: ReactNode };

/** The frame of a screen below a tab. */
export function SubPage({ back, children, ...header }: SubPageProps & { back: string }) {
  return (
    <Page>
      <div className="-my-2 flex">
        <BackLink href={back} />
      </div>
      <PageHeader {...header} />
      {children}
    </Page>
  );
}

/** One that Profile leads to. */
export const SettingsPage = (props: SubPageProps) => <SubPage {...props} back={paths.profile} />;
