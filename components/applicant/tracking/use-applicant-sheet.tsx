import { useState } from 'react';
import { lazySheet } from '@/components/ui/lazy-sheet';
import type { DocumentType } from '@/lib/domain/documents';
import type { Task } from './applicant-sheet';
import type { RequestsProps } from './use-requests';

const ApplicantSheet = lazySheet(() => import('./applicant-sheet').then((module) => module.ApplicantSheet));

/** Spread `opens(task)` on a button, and render `sheet`. */
export function useApplicantSheet(
  { record, reload, requests: { waiting } }: RequestsProps,
  suggested?: DocumentType[],
) {
  const [task, setTask] = useState<Task>();
  return {
    opens: (next: Task) => ({
      'aria-haspopup': 'dialog' as const,
      onClick() {
        setTask(next);
        void reload();
      },
    }),
    sheet: task && (
      <ApplicantSheet {...{ task, record, waiting, suggested }} onChange={reload} onClose={() => setTask(undefined)} />
    ),
  };
}
