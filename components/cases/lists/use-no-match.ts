import { formatDate } from '@/lib/domain/calendar';
import type { CaseFilter } from '@/lib/domain/case-filter';
import { statusGroups } from '@/lib/domain/status-groups';
import { usePeopleChosen } from './people-filters';
import { flagLabels } from './queue-filters';

/** Why a list is empty, when the filters may be the reason. */
export function useNoMatch(filter: CaseFilter): string | undefined {
  const { search, status_group: group, bank, date_from, date_to } = filter;
  const { branch, agent } = usePeopleChosen(filter);
  const inWords = [
    search && `Search “${search}”`,
    group && group !== 'total_loans' && `Status ${statusGroups[group].label}`,
    ...Object.entries(flagLabels).map(([name, label]) => name in filter && label),
    bank && `Lender ${bank}`,
    branch,
    agent,
    date_from && `From ${formatDate(date_from)}`,
    date_to && `To ${formatDate(date_to)}`,
  ].filter(Boolean);
  return inWords.length > 0
    ? `Nothing matches: ${inWords.join(' · ')}. Try another search, or clear a filter.`
    : undefined;
}
