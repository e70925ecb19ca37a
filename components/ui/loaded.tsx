import type { ReactNode } from 'react';
import { Banner } from './banner';
import { Button } from './button';
import { RowsSkeleton } from './infinite-list';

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
