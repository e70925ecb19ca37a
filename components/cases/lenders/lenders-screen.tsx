'use client';

import { Plus } from 'lucide-react';
import { useState } from 'react';
import { usePortal } from '@/components/shell/portal-context';
import { SettingsPage } from '@/components/shell/settings-page';
import { Button } from '@/components/ui/button';
import { rowListClass } from '@/components/ui/infinite-list';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { Loaded } from '@/components/ui/loaded';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { Lender } from '@/lib/contract/endpoints/cases/lenders';
import { hasRules } from '@/lib/domain/desk/lender-form';
import { isHq } from '@/lib/domain/roles';
import { LenderRow } from './lender-row';

const LenderSheet = lazySheet(() => import('./lender-sheet').then((module) => module.LenderSheet));

const placeOf = (lender: Lender) => (lender.is_retired ? 2 : Number(!hasRules(lender)));

export function LendersScreen({ preloaded }: { preloaded?: Preloaded<Answer<'GET /lenders'>> }) {
  const mayEdit = isHq(usePortal().role);
  const query = useQuery('GET /lenders', {}, { preloaded, revalidateOnFocus: true });
  const [opened, setOpened] = useState<{ lender?: Lender }>();
  const add = mayEdit && (
    <Button aria-haspopup="dialog" onClick={() => setOpened({})}>
      <Plus size={20} />
      New lender
    </Button>
  );
  return (
    <SettingsPage
      title="Lenders"
      description="HQ keeps these. A lender with a rate and a ceiling is held against each client's estimate."
    >
      {add}
      <Loaded query={query}>
        {(lenders) => (
          <ul className={rowListClass}>
            {[...lenders]
              .sort((a, b) => placeOf(a) - placeOf(b))
              .map((lender) => (
                <LenderRow key={lender.id} lender={lender} onEdit={mayEdit ? () => setOpened({ lender }) : undefined} />
              ))}
          </ul>
        )}
      </Loaded>
      {opened && (
        <LenderSheet
          opened={opened.lender}
          lenders={query.data?.data ?? []}
          reload={() => query.mutate()}
          onClose={() => setOpened(undefined)}
        />
      )}
    </SettingsPage>
  );
}
