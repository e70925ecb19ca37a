'use client';

import { useState } from 'react';
import { useAction } from '@/components/forms/use-action';
import { SettingsPage } from '@/components/shell/settings-page';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { Loaded } from '@/components/ui/loaded';
import { Switch } from '@/components/ui/switch';
import { api } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { RolePolicy } from '@/lib/contract/endpoints/firm/second-factor';
import { type Role, roleLabels } from '@/lib/domain/roles';

const ResetSheet = lazySheet(() => import('./reset-sheet').then((module) => module.ResetSheet));

export function TeamSecondFactor({ preloaded }: { preloaded?: Preloaded<Answer<'GET /second-factor/roles'>> }) {
  const query = useQuery('GET /second-factor/roles', {}, { preloaded, revalidateOnFocus: true });
  const [resetting, setResetting] = useState(false);
  const { run } = useAction({ reload: () => query.mutate() });

  const save = (policies: RolePolicy[], role: Role, is_required: boolean) =>
    run(async () => {
      const data = policies.map((policy) => (policy.role === role ? { ...policy, is_required } : policy));
      const roles = data.filter((policy) => policy.is_required).map((policy) => policy.role);
      const shown = { data, version: query.data?.version ?? 0 };
      const saved = api('PUT /second-factor/roles', { body: { roles, version: shown.version } }).then(() => shown);
      await query.mutate(saved, { optimisticData: shown, revalidate: false });
      return `${is_required ? 'Required' : 'Optional'} for ${roleLabels[role]}`;
    });

  function close() {
    setResetting(false);
    query.mutate();
  }

  return (
    <SettingsPage title="Team login" description="With two-step login, a stolen password opens nothing.">
      <Loaded query={query}>
        {(policies) => (
          <Card title="Require two-step login">
            <p className="mb-2 text-muted text-sm">Whoever has none must set it up before they can go on working.</p>
            {policies.map(({ role, is_required, users, enrolled }) => (
              <Switch
                key={role}
                label={roleLabels[role]}
                hint={`Set up by ${enrolled} of ${users}`}
                checked={is_required}
                onChange={(checked) => save(policies, role, checked)}
              />
            ))}
          </Card>
        )}
      </Loaded>
      <Card title="Lost phone">
        <p className="mb-3 text-muted text-sm">For someone who has no recovery code either.</p>
        <Button variant="secondary" aria-haspopup="dialog" onClick={() => setResetting(true)} className="w-full">
          Reset two-step login
        </Button>
      </Card>
      {resetting && <ResetSheet onClose={close} />}
    </SettingsPage>
  );
}
