import { useState } from 'react';
import { Card } from '@/components/ui/card';
import { cardRowsClass, SheetButton } from '@/components/ui/card-parts';
import { rowClass } from '@/components/ui/infinite-list';
import { lazySheet } from '@/components/ui/lazy-sheet';
import type { BankSubmission } from '@/lib/contract/endpoints/cases/banks';
import type { DeskProps } from '../use-case';
import { SubmissionSummary } from './submission-summary';

const SubmissionSheet = lazySheet(() => import('./submission-sheet').then((module) => module.SubmissionSheet));

export function BanksCard(props: DeskProps) {
  const { submissions } = props.desk;
  const handles = props.record.rights.edit_money;
  const [opened, setOpened] = useState<{ submission?: BankSubmission }>();
  return (
    <Card title="Banks" action={handles && <SheetButton onOpen={() => setOpened({})}>Add bank</SheetButton>}>
      {submissions.length === 0 ? (
        <p className="text-muted text-sm">No submission to a bank has been recorded.</p>
      ) : (
        <ul className={cardRowsClass}>
          {submissions.map((submission) => (
            <li key={submission.id} className={handles ? undefined : 'px-4 py-3'}>
              {handles ? (
                <button
                  type="button"
                  aria-haspopup="dialog"
                  onClick={() => setOpened({ submission })}
                  className={rowClass}
                >
                  <SubmissionSummary submission={submission} opens />
                </button>
              ) : (
                <SubmissionSummary submission={submission} />
              )}
            </li>
          ))}
        </ul>
      )}
      {opened && <SubmissionSheet {...props} opened={opened.submission} onClose={() => setOpened(undefined)} />}
    </Card>
  );
}
