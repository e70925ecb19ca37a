import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSWRConfig } from 'swr';
import { useAction } from '@/components/forms/use-action';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { PullToRefresh } from '@/components/ui/pull-to-refresh';

interface RefreshableProps {
  query: { data: unknown; error: Error | undefined };
  children: ReactNode;
}

/** Figures with pull to refresh, and with a retry when they did not load. */
export function Refreshable({ query: { data, error }, children }: RefreshableProps) {
  const { busy: refreshing, run } = useAction();
  const { mutate } = useSWRConfig();
  // All that is on screen, which may be more than these figures.
  const refresh = () => run(() => mutate(() => true));

  if (error && !data) {
    return (
      <EmptyState icon={CloudOff} title="The figures did not load" description={error.message}>
        <Button variant="secondary" busy={refreshing} onClick={refresh}>
          Try again
        </Button>
      </EmptyState>
    );
  }
  return (
    <PullToRefresh refreshing={refreshing} onRefresh={refresh}>
      <div aria-busy={!data} className="flex flex-col gap-3">
        {error && <Banner tone="red">{error.message}</Banner>}
        {children}
      </div>
    </PullToRefresh>
  );
}
