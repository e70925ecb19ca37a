'use client';

import { useState } from 'react';
import { useAction } from '@/components/forms/use-action';
import { SettingsPage } from '@/components/shell/settings-page';
import { Card } from '@/components/ui/card';
import { SheetButton } from '@/components/ui/card-parts';
import { Figure, Figures, joined } from '@/components/ui/facts';
import { rowClass, rowListClass } from '@/components/ui/infinite-list';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { Loaded } from '@/components/ui/loaded';
import { SelectField } from '@/components/ui/select-field';
import { api } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { CommissionRates } from '@/lib/contract/endpoints/desk/commissions';
import { commissionParts, partLabels } from '@/lib/domain/fees/commissions';
import { formatPercent } from '@/lib/domain/fees/terms';

const RatesSheet = lazySheet(() => import('./rates-sheet').then((module) => module.RatesSheet));

interface ManagerFieldProps {
  branch: CommissionRates['branches'][number];
  version: number;
  reload: () => Promise<unknown>;
}

function ManagerField({ branch: { id, name, manager_id, managers }, version, reload }: ManagerFieldProps) {
  const { busy, run } = useAction({ reload });
  const [chosen, setChosen] = useState('');
  const choose = (value: string) =>
    run(async () => {
      setChosen(value);
      await api('PUT /commission-rates/branches/{id}', {
        params: { id },
        body: { manager_id: Number(value) || null, version },
      });
      return `Saved for ${name}`;
    });
  return (
    <SelectField
      label={name}
      placeholder="Nobody"
      options={managers.map((manager) => ({ value: String(manager.id), label: manager.name, isName: true }))}
      value={busy ? chosen : String(manager_id ?? '')}
      onChange={({ target }) => choose(target.value)}
    />
  );
}

function describeOwn({ branch_name, rates }: CommissionRates['people'][number]) {
  const own = commissionParts.flatMap((part) =>
    rates[part] ? `${partLabels[part]} ${formatPercent(rates[part])}` : [],
  );
  return joined(branch_name, ...(own.length > 0 ? own : ['Default rates']));
}

export function RateSettings({ preloaded }: { preloaded?: Preloaded<Answer<'GET /commission-rates'>> }) {
  const query = useQuery('GET /commission-rates', {}, { preloaded, revalidateOnFocus: true });
  const [editing, setEditing] = useState<{ personId?: number }>();
  const reload = () => query.mutate();
  return (
    <SettingsPage
      title="Commission rates"
      description="Each payment keeps the people and rates of the moment when it is recorded."
    >
      <Loaded query={query}>
        {(rates) => (
          <>
            <Card title="Default rates" action={<SheetButton onOpen={() => setEditing({})}>Change</SheetButton>}>
              <Figures>
                {commissionParts.map((part) => (
                  <Figure key={part} label={partLabels[part]}>
                    {formatPercent(rates.defaults[part])}
                  </Figure>
                ))}
              </Figures>
            </Card>
            {rates.branches.some(({ managers }) => managers.length > 0) && (
              <Card title="Named managers">
                <div className="flex flex-col gap-3">
                  <p className="text-muted text-sm">Only this one earns the manager's share of a branch's cases.</p>
                  {rates.branches.map(
                    (branch) =>
                      branch.managers.length > 0 && (
                        <ManagerField key={branch.id} branch={branch} version={rates.version} reload={reload} />
                      ),
                  )}
                </div>
              </Card>
            )}
            <h2 className="mt-2 font-bold">Each person</h2>
            <ul aria-label="People" className={rowListClass}>
              {rates.people.map((person) => (
                <li key={person.id}>
                  <button
                    type="button"
                    aria-haspopup="dialog"
                    onClick={() => setEditing({ personId: person.id })}
                    className={rowClass}
                  >
                    <span translate="no" className="block font-semibold">
                      {person.name}
                    </span>
                    <span className="block text-muted text-sm">{describeOwn(person)}</span>
                  </button>
                </li>
              ))}
            </ul>
            {editing && <RatesSheet {...editing} rates={rates} reload={reload} onClose={() => setEditing(undefined)} />}
          </>
        )}
      </Loaded>
    </SettingsPage>
  );
}
