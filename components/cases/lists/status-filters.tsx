import { flushSync } from 'react-dom';
import { useFeature } from '@/components/shell/portal-context';
import type { FilterProps } from '@/components/shell/use-filter';
import { useChipId } from '@/components/ui/chip-rows';
import { ChoiceRow } from '@/components/ui/choice-row';
import { FilterChip } from '@/components/ui/filter-chip';
import { rowListClass } from '@/components/ui/infinite-list';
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

/** Cases whose follow-up is due, or that have stalled. */
export function AttentionFilter({ filter: { attention }, onChange }: FilterProps) {
  const id = useChipId('attention', Boolean(attention));
  if (!useFeature('desk') || !id) return null;
  const toggle = () => {
    flushSync(() => onChange({ attention: attention ? undefined : '1' }));
    document.getElementById(id)?.focus({ preventScroll: true });
  };
  return (
    <button
      type="button"
      aria-pressed={Boolean(attention)}
      id={id}
      onClick={toggle}
      className="min-h-touch flex-none rounded-full border border-line bg-surface px-4 text-sm active:opacity-70 aria-pressed:border-brand aria-pressed:bg-brand-soft aria-pressed:font-semibold aria-pressed:text-brand"
    >
      Needs attention
    </button>
  );
}
