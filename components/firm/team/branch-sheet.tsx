import { useState } from 'react';
import { InfiniteList } from '@/components/ui/infinite-list';
import { PickerOptions, PickerSheet } from '@/components/ui/picker-sheet';
import { afterTap, idsIn, type SelectionMode } from '@/components/ui/selection';
import { usePagedList } from '@/lib/client/use-paged-list';

interface BranchSheetProps extends SelectionMode {
  value: string | undefined;
  onChange: (value: string | undefined) => void;
  onClose: () => void;
}

export function BranchSheet({ value, onChange, onClose, ...mode }: BranchSheetProps) {
  const [name, setName] = useState('');
  const [selected, setSelected] = useState(idsIn(value));
  const list = usePagedList('GET /branches', { query: { name, page: 1 } });

  return (
    <PickerSheet
      title="Select Branch"
      searchLabel="Search branch"
      onSearch={setName}
      onDone={() => onChange(selected.join(',') || undefined)}
      onClose={onClose}
    >
      <InfiniteList list={list} emptyTitle="No branches found">
        {(branches) => (
          <PickerOptions
            label="Branches"
            options={branches}
            selected={selected}
            multiple={mode.multiple}
            onTap={(id) => setSelected(afterTap(selected, id, mode))}
          />
        )}
      </InfiniteList>
    </PickerSheet>
  );
}
