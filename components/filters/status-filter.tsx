import { ChoiceRow } from '@/components/ui/choice-row';
import { rowListClass } from '@/components/ui/infinite-list';
import { Sheet } from '@/components/ui/sheet';
import { type CardId, cardIds, statusGroups } from '@/lib/domain/status-groups';
import { FilterChip } from './filter-chip';
import type { FilterProps } from './people-filters';

const labelOf = (card: CardId) => (card === 'total_loans' ? 'All statuses' : statusGroups[card].label);

export function StatusFilter({ filter: { status_group: chosen = 'total_loans' }, onChange }: FilterProps) {
  const choose = (card: CardId) => onChange({ status_group: card === 'total_loans' ? undefined : card });
  return (
    <FilterChip
      subject="status"
      placeholder="Status"
      text={chosen === 'total_loans' ? undefined : labelOf(chosen)}
      onClear={() => choose('total_loans')}
    >
      {(close) => (
        <Sheet title="Status" onClose={close}>
          <fieldset aria-label="Status" className={`${rowListClass} min-w-0`}>
            {cardIds.map((card) => (
              <ChoiceRow
                key={card}
                type="radio"
                checked={card === chosen}
                readOnly
                onClick={() => {
                  choose(card);
                  close();
                }}
              >
                {labelOf(card)}
              </ChoiceRow>
            ))}
          </fieldset>
        </Sheet>
      )}
    </FilterChip>
  );
}
