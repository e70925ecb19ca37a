import { useState } from 'react';
import { usePortal } from '@/components/shell/portal-context';
import { SheetButton } from '@/components/ui/card-parts';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { useQuery } from '@/lib/client/use-query';
import { formatPhone } from '@/lib/domain/phone';

const OwnPhoneSheet = lazySheet(() => import('./own-phone-sheet').then((module) => module.OwnPhoneSheet));

/** One of Profile's facts. */
export function OwnPhone() {
  const query = useQuery('GET /users/{id}', { params: { id: usePortal().me.id } }, { revalidateOnFocus: true });
  const [open, setOpen] = useState(false);
  const user = query.data?.data;
  return (
    <div>
      <dt className="text-muted text-sm">Phone</dt>
      <dd className="flex items-center justify-between gap-2">
        <span translate="no" className="tabular-nums">
          {formatPhone(user?.phone ?? '–')}
        </span>
        {user && (
          <span className="-my-3 -mr-2 text-sm">
            <SheetButton label={user.phone ? 'Change phone' : 'Add phone'} onOpen={() => setOpen(true)}>
              {user.phone ? 'Change' : 'Add'}
            </SheetButton>
          </span>
        )}
        {open && user && <OwnPhoneSheet user={user} reload={() => query.mutate()} onClose={() => setOpen(false)} />}
      </dd>
    </div>
  );
}
