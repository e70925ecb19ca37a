import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { SearchBox } from '@/components/ui/search-box';
import { Sheet } from '@/components/ui/sheet';
import { timings } from '@/lib/client/timings';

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
