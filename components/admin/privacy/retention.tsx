'use client';

import { useState } from 'react';
import { Form } from '@/components/forms/form';
import { required } from '@/components/forms/rules';
import { useAction } from '@/components/forms/use-action';
import { useForm } from '@/components/forms/use-form';
import { useFeature } from '@/components/shell/portal-context';
import { SettingsPage } from '@/components/shell/settings-page';
import { Button } from '@/components/ui/button';
import { cardClass } from '@/components/ui/card';
import { Fact, Facts } from '@/components/ui/facts';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { Loaded } from '@/components/ui/loaded';
import { SelectField } from '@/components/ui/select-field';
import { api } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import { describePeriod } from '@/lib/domain/privacy';
import { RecordsCard } from './records-card';

const PreviewSheet = lazySheet(() => import('./retention-preview-sheet').then((module) => module.PreviewSheet));

const PERIODS = [3, 6, 12, 24, 36, 60, 72, 84, 120].map((months) => ({
  value: String(months),
  label: describePeriod(months),
}));

export function Retention({ preloaded }: { preloaded?: Preloaded<Answer<'GET /retention'>> }) {
  const query = useQuery('GET /retention', {}, { preloaded, revalidateOnFocus: true });
  const hasRecords = useFeature('billing');
  const [previewed, setPreviewed] = useState<number>();
  const { busy, run } = useAction({ reload: () => query.mutate() });
  const form = useForm({
    initial: { months: String(query.data?.data.months ?? '') },
    rules: () => ({ months: required('Please choose a period') }),
    submit: async ({ months }) => setPreviewed(Number(months)),
  });

  const save = (months: number | null) =>
    run(async () => {
      await api('PUT /retention', { body: { months, version: query.data?.data.version } });
      setPreviewed(undefined);
      return months ? 'Retention is on' : 'Retention is off';
    });

  return (
    <SettingsPage title="Retention" description="Erase the personal data of cancelled and completed cases, at night.">
      <Loaded query={query}>
        {({ months }) => (
          <>
            <div className={`${cardClass} flex flex-col gap-4 p-4`}>
              <Facts>
                <Fact label="Closed cases are">
                  {months ? `Erased after ${describePeriod(months)}` : 'Kept until you erase them'}
                </Fact>
              </Facts>
              <Form form={form} submitLabel="Preview">
                <SelectField
                  {...form.field('months')}
                  label="Erase after"
                  hint="Counted from the day a case was closed. Check first how long the law makes you keep records."
                  placeholder="Choose a period"
                  options={PERIODS}
                />
              </Form>
            </div>
            {months && (
              <Button variant="secondary" busy={busy} onClick={() => save(null)}>
                Turn off
              </Button>
            )}
          </>
        )}
      </Loaded>
      {hasRecords && <RecordsCard />}
      {previewed && (
        <PreviewSheet
          months={previewed}
          busy={busy}
          onConfirm={() => save(previewed)}
          onClose={() => setPreviewed(undefined)}
        />
      )}
    </SettingsPage>
  );
}
