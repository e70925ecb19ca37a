import { CloudOff } from 'lucide-react';
import { useState } from 'react';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { PullToRefresh } from '@/components/ui/pull-to-refresh';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { Scope } from './scope';
import { StatusCards } from './status-cards';
import { TotalsCard } from './totals-card';

export type PreloadedOverview = Preloaded<Answer<'GET /loans/overview'>>;

export function Figures({ scope, preloaded }: { scope: Scope; preloaded?: PreloadedOverview }) {
  const { data, error, mutate } = useQuery('GET /loans/overview', { query: scope.query }, { preloaded });
  const [refreshing, setRefreshing] = useState(false);

  function refresh() {
    setRefreshing(true);
    mutate().finally(() => setRefreshing(false));
  }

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
        <TotalsCard overview={data?.data} from={scope.query.date_from} to={scope.query.date_to} />
        <StatusCards overview={data?.data} scope={scope} />
      </div>
    </PullToRefresh>
  );
}
