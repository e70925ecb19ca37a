'use client';

import { useState } from 'react';
import { usePortal } from '@/components/shell/portal-context';
import { SettingsPage } from '@/components/shell/settings-page';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { cardClass } from '@/components/ui/card';
import { Fact, Facts } from '@/components/ui/facts';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { Loaded } from '@/components/ui/loaded';
import { Tag } from '@/components/ui/tag';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import { formatInstant } from '@/lib/domain/business-time';
import type { Change } from './change-sheet';

const ChangeSheet = lazySheet(() => import('./change-sheet').then((module) => module.ChangeSheet));

const FEW_CODES = 3;

export function OwnSecondFactor({ preloaded }: { preloaded?: Preloaded<Answer<'GET /second-factor'>> }) {
  const { timeZone } = usePortal();
  const query = useQuery('GET /second-factor', {}, { preloaded });
  const [change, setChange] = useState<Change>();
  const opens = (wanted: Change) => ({ 'aria-haspopup': 'dialog' as const, onClick: () => setChange(wanted) });
  function close() {
    setChange(undefined);
    query.mutate();
  }

  return (
    <SettingsPage title="Two-step login" description="Logging in takes your password and a code from your phone.">
      <Loaded query={query}>
        {({ enabled_at, recovery_codes_left, is_required }) => (
          <>
            <div className={`${cardClass} p-4`}>
              <Facts>
                <Fact label="Status">{enabled_at ? <Tag tone="green">On</Tag> : <Tag tone="grey">Off</Tag>}</Fact>
                {enabled_at && <Fact label="Set up">{formatInstant(enabled_at, timeZone)}</Fact>}
                {enabled_at && <Fact label="Recovery codes">{`${recovery_codes_left} left`}</Fact>}
              </Facts>
            </div>
            {enabled_at ? (
              <>
                {recovery_codes_left <= FEW_CODES && <Banner tone="amber">Please make new recovery codes.</Banner>}
                <Button variant="secondary" {...opens('renew')}>
                  New recovery codes
                </Button>
                <Button variant="secondary" {...opens('replace')}>
                  Move to a new phone
                </Button>
                {is_required ? (
                  <p className="text-center text-muted text-sm">Your role must keep it on.</p>
                ) : (
                  <Button variant="danger" {...opens('turn_off')}>
                    Turn off
                  </Button>
                )}
              </>
            ) : (
              <Button {...opens('set_up')}>Set up</Button>
            )}
          </>
        )}
      </Loaded>
      {change && <ChangeSheet change={change} onClose={close} />}
    </SettingsPage>
  );
}
