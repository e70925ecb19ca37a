import type { FilterProps } from '@/components/shell/use-filter';
import { FilterChip } from '@/components/ui/filter-chip';
import { OneTapChoice } from '@/components/ui/one-tap-choice';
import { Sheet } from '@/components/ui/sheet';
import { type CardId, cardIds, statusGroups } from '@/lib/domain/status-groups';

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
          <OneTapChoice
            label="Status"
            options={cardIds}
            labelOf={labelOf}
            chosen={chosen}
            onChoose={choose}
            onDone={close}
          />
        </Sheet>
      )}
    </FilterChip>
  );
}
