import { useFeature } from '@/components/shell/portal-context';
import { useQuery } from '@/lib/client/use-query';

/** Those that are not retired. Undefined until they are read, and for a backend without a list. */
export function useLenders() {
  const query = useQuery('GET /lenders', useFeature('lenders') ? {} : null);
  return query.data?.data.filter(({ is_retired }) => !is_retired);
}
