import { useState } from 'react';
import { InfiniteList } from '@/components/ui/infinite-list';
import { PickerOptions, PickerSheet } from '@/components/ui/picker-sheet';
import { afterTap, idsIn } from '@/components/ui/selection';
import { usePagedList } from '@/lib/client/use-paged-list';

interface UserSheetProps {
  value: string | undefined;
  onChange: (value: string | undefined) => void;
  onClose: () => void;
}

/** Anyone, of any branch, and those who have left too. */
export function UserSheet({ value, onChange, onClose }: UserSheetProps) {
  const [name, setName] = useState('');
  const [selected, setSelected] = useState(idsIn(value));
  const list = usePagedList('GET /users', { query: { name, page: 1 } });
  return (
    <PickerSheet
      title="Select User"
      searchLabel="Search user"
      onSearch={setName}
      onDone={() => onChange(selected[0]?.toString())}
      onClose={onClose}
    >
      <InfiniteList list={list} emptyTitle="No users found">
        {(users) => (
          <PickerOptions
            label="Users"
            options={users}
            selected={selected}
            onTap={(id) => setSelected(afterTap(selected, id, { clearable: true }))}
          />
        )}
      </InfiniteList>
    </PickerSheet>
  );
}
