import { Landmark } from 'lucide-react';
import { flushSync } from 'react-dom';
import type { FilterProps } from '@/components/shell/use-filter';
import { useChipId } from '@/components/ui/chip-rows';
import { EmptyState } from '@/components/ui/empty-state';
import { FilterChip } from '@/components/ui/filter-chip';
import { Loaded } from '@/components/ui/loaded';
import { OneTapChoice } from '@/components/ui/one-tap-choice';
import { Sheet } from '@/components/ui/sheet';
import { useQuery } from '@/lib/client/use-query';
import type { CaseFilter } from '@/lib/domain/case-filter';

export const flagLabels = { attention: 'Needs attention', open: 'Open', unassigned: 'Unassigned' };

interface FlagFilterProps extends FilterProps {
  name: keyof typeof flagLabels;
  /** What is turned on with it, and can be turned off by itself. */
  brings?: CaseFilter;
}

export function FlagFilter({ name, brings, filter, onChange }: FlagFilterProps) {
  const isOn = Boolean(filter[name]);
  const id = useChipId(name, isOn);
  if (!id) return null;
  const toggle = () => {
    flushSync(() => onChange(isOn ? { [name]: undefined } : { [name]: '1', ...brings }));
    document.getElementById(id)?.focus({ preventScroll: true });
  };
  return (
    <button
      type="button"
      aria-pressed={isOn}
      id={id}
      onClick={toggle}
      className="min-h-touch flex-none rounded-full border border-line bg-surface px-4 text-sm active:opacity-70 aria-pressed:border-brand aria-pressed:bg-brand-soft aria-pressed:font-semibold aria-pressed:text-brand"
    >
      {flagLabels[name]}
    </button>
  );
}

function LenderSheet({ filter, onChange, onClose }: FilterProps & { onClose: () => void }) {
  return (
    <Sheet title="Lender" onClose={onClose}>
      <p className="text-muted text-sm">Shows the cases that wait at a lender, or that have its offer.</p>
      <Loaded query={useQuery('GET /loans/banks', {})}>
        {(names) =>
          names.length === 0 ? (
            <EmptyState icon={Landmark} title="No case is with a lender" />
          ) : (
            <OneTapChoice
              label="Lender"
              options={names}
              labelOf={(name) => <span translate="no">{name}</span>}
              chosen={filter.bank}
              onChoose={(bank) => onChange({ bank })}
              onDone={onClose}
            />
          )
        }
      </Loaded>
    </Sheet>
  );
}

export function LenderFilter(props: FilterProps) {
  return (
    <FilterChip
      subject="lender"
      placeholder="Lender"
      text={props.filter.bank}
      onClear={() => props.onChange({ bank: undefined })}
    >
      {(close) => <LenderSheet {...props} onClose={close} />}
    </FilterChip>
  );
}
