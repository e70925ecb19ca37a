import { useState } from 'react';
import { FormSheet } from '@/components/forms/form-sheet';
import { usePortal } from '@/components/shell/portal-context';
import { Banner } from '@/components/ui/banner';
import { InfiniteList, rowClass, rowListClass } from '@/components/ui/infinite-list';
import { SearchBox } from '@/components/ui/search-box';
import { api } from '@/lib/client/api';
import { timings } from '@/lib/client/timings';
import { usePagedList } from '@/lib/client/use-paged-list';
import type { EnrolledUser } from '@/lib/contract/endpoints/firm/second-factor';
import { roleLabels } from '@/lib/domain/roles';
import { type Proof, ProofForm } from './proof-form';

export function ResetSheet({ onClose }: { onClose: () => void }) {
  const [user, setUser] = useState<EnrolledUser>();
  return (
    <FormSheet fullScreen title="Reset two-step login" onClose={onClose}>
      {user ? <Confirmation user={user} onDone={onClose} /> : <EnrolledUsers onPick={setUser} />}
    </FormSheet>
  );
}

function EnrolledUsers({ onPick }: { onPick: (user: EnrolledUser) => void }) {
  const { me } = usePortal();
  const [name, setName] = useState('');
  const list = usePagedList('GET /second-factor/users', { query: { name, page: 1 } });
  const others = { ...list, rows: list.rows?.filter(({ id }) => id !== me.id) };
  return (
    <>
      <SearchBox label="Search user" debounceMs={timings.nameSearchDebounce} onSearch={setName} />
      <InfiniteList
        list={others}
        emptyTitle="Nobody found"
        emptyDescription="Only others who have set it up are listed."
      >
        {(users) => (
          <ul className={rowListClass}>
            {users.map((user) => (
              <li key={user.id}>
                <button type="button" onClick={() => onPick(user)} className={rowClass}>
                  <span translate="no" className="block font-medium">
                    {user.name}
                  </span>
                  <span className="block text-muted text-sm">
                    {roleLabels[user.role]} · {user.branch_name}
                  </span>
                </button>
              </li>
            ))}
          </ul>
        )}
      </InfiniteList>
    </>
  );
}

function Confirmation({ user, onDone }: { user: EnrolledUser; onDone: () => void }) {
  async function reset({ password }: Proof) {
    await api('POST /users/{id}/reset-second-factor', {
      params: { id: user.id },
      body: { password, version: user.version },
    });
    return `Two-step login reset for ${user.name}`;
  }
  return (
    <>
      <Banner tone="amber">
        Make sure that it is {user.name} who asks, in person or by calling back. Their devices are signed out, and their
        password alone lets them in again.
      </Banner>
      <ProofForm danger action="Reset" submit={reset} onDone={onDone} />
    </>
  );
}
