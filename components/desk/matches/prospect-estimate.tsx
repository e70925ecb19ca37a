import type { ProspectProps } from '@/components/applicant/prospects/prospect-screen';
import { Loaded } from '@/components/ui/loaded';
import { api } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';
import { AffordabilityCard } from '../affordability/affordability-card';
import { MatchesCard } from './matches-card';

export function ProspectEstimate({ prospect, reload }: ProspectProps) {
  const params = { id: prospect.id };
  const estimate = useQuery('GET /prospects/{id}/affordability', { params }, { revalidateOnFocus: true });
  const call = estimate.data?.data.affordability ? { params } : null;
  const matches = useQuery('GET /prospects/{id}/lenders', call, { revalidateOnFocus: true });
  return (
    <Loaded query={estimate}>
      {({ affordability, age, version }) => (
        <>
          <AffordabilityCard
            {...{ age, version }}
            saved={affordability}
            save={(body) => api('PATCH /prospects/{id}/affordability', { params, body })}
            reload={() => Promise.all([estimate.mutate(), matches.mutate(), reload()])}
          />
          {affordability && <MatchesCard query={matches} />}
        </>
      )}
    </Loaded>
  );
}
