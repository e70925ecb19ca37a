import type { ReactNode } from 'react';
import { timings } from '@/lib/client/timings';
import { Button } from './button';
import { ChoiceRow } from './choice-row';
import { rowListClass } from './infinite-list';
import { SearchBox } from './search-box';
import { Sheet } from './sheet';

interface PickerSheetProps {
  title: string;
  searchLabel: string;
  onSearch: (text: string) => void;
  onDone: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Done commits the choice and closes. Close discards it. */
export function PickerSheet({ title, searchLabel, onSearch, onDone, onClose, children }: PickerSheetProps) {
  const done = (
    <Button
      variant="quiet"
      onClick={() => {
        onDone();
        onClose();
      }}
    >
      Done
    </Button>
  );
  return (
    <Sheet fullScreen title={title} action={done} onClose={onClose}>
      <SearchBox label={searchLabel} debounceMs={timings.nameSearchDebounce} onSearch={onSearch} />
      {children}
    </Sheet>
  );
}

export interface PickerOptionsProps {
  label: string;
  options: { id: number; name: string; branch_name?: string | null; detail?: string }[];
  selected: number[];
  multiple?: boolean;
  onTap: (id: number) => void;
}

export function PickerOptions({ label, options, selected, multiple, onTap }: PickerOptionsProps) {
  return (
    <fieldset aria-label={label} className={`${rowListClass} min-w-0`}>
      {options.map(({ id, name, branch_name, detail }) => (
        // On click, because a radio button that is selected reports no change when it is tapped again.
        <ChoiceRow
          key={id}
          type={multiple ? 'checkbox' : 'radio'}
          name={label}
          checked={selected.includes(id)}
          readOnly
          onClick={() => onTap(id)}
        >
          <span translate="no" className="block font-medium">
            {name}
          </span>
          <span className="block text-muted text-sm">
            <span translate="no">{branch_name}</span>
            {branch_name && detail && ' · '}
            {detail}
          </span>
        </ChoiceRow>
      ))}
    </fieldset>
  );
}
