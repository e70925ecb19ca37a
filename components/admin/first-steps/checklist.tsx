import Link from 'next/link';
import { useState } from 'react';
import { useFeature } from '@/components/shell/portal-context';
import { Card } from '@/components/ui/card';
import { cardRowsClass } from '@/components/ui/card-parts';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { FirstStep } from '@/lib/contract/endpoints/admin/first-steps';
import { paths } from '@/lib/domain/routes';
import { StepRow } from './step-row';

export interface ChecklistProps {
  preloaded: Preloaded<Answer<'GET /first-steps'>>;
}

export function Checklist({ preloaded }: ChecklistProps) {
  const query = useQuery('GET /first-steps', {}, { preloaded, revalidateOnFocus: true });
  const [chosen, setChosen] = useState<FirstStep['step'] | 'none'>();
  const canImport = useFeature('import');
  const steps = query.data?.data ?? [];
  const open = steps.filter(({ state }) => state === 'open');
  if (open.length === 0) return null;
  const expanded = chosen ?? open[0]?.step;

  return (
    <Card title="First steps">
      <p className="mb-3 text-muted text-sm">
        {open.length} of {steps.length} left. This list goes once each is done or skipped.
      </p>
      <ul className={cardRowsClass}>
        {steps.map(({ step, state }) => (
          <StepRow
            key={step}
            {...{ step, state }}
            isExpanded={step === expanded}
            onToggle={() => setChosen(step === expanded ? 'none' : step)}
            reload={() => query.mutate()}
            onSkipped={() => setChosen(undefined)}
          />
        ))}
        {canImport && (
          <li>
            <Link
              href={paths.import}
              prefetch={false}
              className="block min-h-touch px-4 py-3 text-sm -outline-offset-2 active:bg-sunken"
            >
              Have cases in a spreadsheet? <span className="font-semibold text-brand">Import them</span>
            </Link>
          </li>
        )}
      </ul>
    </Card>
  );
}
