import { useState } from 'react';
import type { CaseProps } from '@/components/cases/use-case';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { useQuery } from '@/lib/client/use-query';
import { isFulfilled } from '@/lib/domain/applicant/requests';
import { isOpen } from '@/lib/domain/pipeline';
import { isStatus } from '@/lib/domain/statuses';
import type { Task } from './applicant-sheet';
import { RequestRow } from './request-row';

const ApplicantSheet = lazySheet(() => import('./applicant-sheet').then((module) => module.ApplicantSheet));

export function ApplicantPanel({ record, reload }: CaseProps) {
  const { data, error, mutate } = useQuery(
    'GET /loans/{id}/requests',
    { params: { id: record.id } },
    { revalidateOnFocus: true },
  );
  const [task, setTask] = useState<Task>();
  const mayAsk = isStatus(record.status) && isOpen(record.status);
  const requests = (mayAsk && data?.data) || [];
  const waiting = requests.filter((request) => !isFulfilled(request));
  const refresh = () => Promise.all([mutate(), reload()]);
  const opens = (next: Task) => ({ 'aria-haspopup': 'dialog' as const, onClick: () => setTask(next) });

  return (
    <Card
      title="With the applicant"
      action={
        <Button variant="quiet" {...opens('link')}>
          Tracking link
        </Button>
      }
    >
      <div className="flex flex-col gap-3">
        {error && <Banner tone="red">The requests did not load. {error.message}</Banner>}
        {!error && requests.length === 0 && (
          <p className="text-muted text-sm">The applicant follows the case by a private link, and uploads there.</p>
        )}
        {requests.length > 0 && (
          <ul className="divide-y divide-line">
            {requests.map((request) => (
              <RequestRow key={request.id} record={record} request={request} onChange={refresh} />
            ))}
          </ul>
        )}
        {mayAsk && (
          <div className="flex flex-wrap gap-2 text-sm *:grow">
            {waiting.length > 0 && (
              <Button variant="secondary" {...opens('remind')} className="w-full">
                Remind the applicant
              </Button>
            )}
            <Button variant="secondary" {...opens('ask')}>
              Ask for documents
            </Button>
            {record.files.some((file) => !file.turned_down) && (
              <Button variant="secondary" {...opens('turnDown')}>
                Turn down a file
              </Button>
            )}
          </div>
        )}
      </div>
      {task && <ApplicantSheet {...{ task, record, waiting }} onChange={refresh} onClose={() => setTask(undefined)} />}
    </Card>
  );
}
