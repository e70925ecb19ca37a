import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { RequestRow } from './request-row';
import { useApplicantSheet } from './use-applicant-sheet';
import type { RequestsProps } from './use-requests';

export function ApplicantPanel(props: RequestsProps) {
  const { record, reload, requests } = props;
  const { all, waiting, mayAsk, error } = requests;
  const { opens, sheet } = useApplicantSheet(props);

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
        {!error && all.length === 0 && (
          <p className="text-muted text-sm">The applicant follows the case by a private link, and uploads there.</p>
        )}
        {all.length > 0 && (
          <ul className="divide-y divide-line">
            {all.map((request) => (
              <RequestRow key={request.id} record={record} request={request} onChange={reload} />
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
      {sheet}
    </Card>
  );
}
