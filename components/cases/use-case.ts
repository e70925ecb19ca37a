import { useSWRConfig } from 'swr';
import { useClock } from '@/components/shell/use-clock';
import { apiUrl } from '@/lib/client/api';
import { isPageHeld } from '@/lib/client/page-hold';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { BankSubmission } from '@/lib/contract/endpoints/cases/banks';
import type { FeeAccount } from '@/lib/contract/endpoints/cases/fees';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import { isApiError } from '@/lib/contract/errors';

import { businessDay } from '@/lib/domain/business-time';
import { type DayRange, pastDays } from '@/lib/domain/desk/forms';

export type PreloadedCase = Preloaded<Answer<'GET /loans/{id}'>>;

/** What the parts of the case screen are given. */
export interface CaseProps {
  record: CaseDetail;
  /** Call after any change. Resolves to the case as it is now, or as it was if that could not be read. */
  reload: () => Promise<CaseDetail | undefined>;
}

export function useCase(id: number, preloaded: PreloadedCase | undefined) {
  const call = { params: { id } };
  const { data, error, mutate } = useQuery('GET /loans/{id}', call, { preloaded, revalidateOnFocus: true });
  const swr = useSWRConfig();

  async function reload() {
    // The next statuses of the old status must not be offered, even for a moment.
    swr.mutate(apiUrl('GET /loans/{id}/status', call), undefined, { revalidate: true });
    const [latest] = await Promise.all([
      mutate(),
      swr.mutate(apiUrl('GET /loans/{id}/desk', call)),
      swr.mutate(apiUrl('GET /loans/{id}/lenders', call)),
      swr.mutate(apiUrl('GET /loans/{id}/requests', call)),
    ]);
    return latest?.data;
  }

  // A case that has gone to someone else must not take what is being typed with it.
  const isGone = isApiError(error, 'not_found') && !(data && isPageHeld());
  return { record: data?.data, error, isGone, reload };
}

/** The part of a case's desk that its status goes together with. */
export interface BanksAndFees {
  version: number;
  submissions: BankSubmission[];
  fees: FeeAccount;
  /** Where payments get receipts: what would settle the case, and the client's slips. */
  billing?: { to_settle: { total: string; tax: string }; tax_percent: string; slips: { id: number; state: string }[] };
  /** What the client wants, which a new submission asks for. */
  affordability: { wanted_amount: string } | null;
}

/** What the desk's cards are given. `reload` reads the desk again too. */
export interface DeskProps<Desk = BanksAndFees> extends CaseProps {
  desk: Desk;
}

export interface DeskSheetProps<Desk = BanksAndFees> extends DeskProps<Desk> {
  onClose: () => void;
}

export type Payment = FeeAccount['payments'][number];

/** The days on which something can have happened to this case. */
export function usePastDays({ created_at }: { created_at: string | null }): DayRange {
  const { now, today, timeZone } = useClock();
  return pastDays(businessDay(created_at ?? now, timeZone), today);
}
