import type { ReactNode } from 'react';
import { Logo } from '@/components/ui/logo';
import { Page, PageHeader } from '@/components/ui/page';

interface EntranceProps {
  title: ReactNode;
  description?: string;
  logoUrl?: string;
  children: ReactNode;
}

/** The frame of the screens before the login. */
export function Entrance({ title, description, logoUrl, children }: EntranceProps) {
  return (
    <Page>
      <div className="flex flex-col gap-4 px-2 pt-10 pb-6">
        {logoUrl ? <Logo url={logoUrl} /> : <img src="/icons/icon.svg" alt="" width={56} height={56} />}
        <PageHeader title={title} description={description} />
        {children}
      </div>
    </Page>
  );
}
