import type { ReactNode } from 'react';
import { BackLink } from '@/components/ui/back-link';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { RowsSkeleton } from '@/components/ui/infinite-list';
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

interface LoadedProps<Data> {
  query: { data?: { data: Data }; error?: Error; mutate: () => unknown };
  children: (data: Data) => ReactNode;
}

/** A query's loading and error states. */
export function Loaded<Data>({ query: { data, error, mutate }, children }: LoadedProps<Data>) {
  return (
    <>
      {error && (
        <>
          <Banner tone="red">{error.message}</Banner>
          <Button variant="secondary" onClick={() => mutate()}>
            Try again
          </Button>
        </>
      )}
      {data ? children(data.data) : !error && <RowsSkeleton />}
    </>
  );
}
