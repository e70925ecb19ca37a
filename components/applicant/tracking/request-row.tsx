import { X } from 'lucide-react';
import { useAction } from '@/components/forms/use-action';
import { useClock } from '@/components/shell/use-clock';
import { Button } from '@/components/ui/button';
import { Tag } from '@/components/ui/tag';
import { api } from '@/lib/client/api';
import type { DocumentRequest } from '@/lib/contract/endpoints/applicant/tracking';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import { isFulfilled } from '@/lib/domain/applicant/requests';
import { documentLabels } from '@/lib/domain/application/labels';
import { formatInstant } from '@/lib/domain/business-time';
import { RequestNotes } from './request-notes';

interface RequestRowProps {
  record: CaseDetail;
  request: DocumentRequest;
  onChange: () => Promise<unknown>;
}

export function RequestRow({ record, request, onChange }: RequestRowProps) {
  const { id, type, notes, again, received, expected, answered_at, created_at } = request;
  const { timeZone } = useClock();
  const { busy, run } = useAction({ reload: onChange });

  async function withdraw() {
    await api('DELETE /loans/{id}/requests/{request}', {
      params: { id: record.id, request: id },
      query: { version: record.version, rest: received > 0 ? 1 : undefined },
    });
    return received > 0 ? 'The rest is no longer asked for' : 'Request withdrawn';
  }

  return (
    <li className="flex items-start gap-2 py-2">
      <div className="min-w-0 flex-1">
        <p className="flex flex-wrap items-center gap-x-2 font-medium">
          {documentLabels[type]}
          {received > 0 ? (
            <Tag tone={isFulfilled(request) ? 'green' : 'amber'}>
              Received: {isFulfilled(request) ? received : `${received} of ${expected}`}
            </Tag>
          ) : (
            <Tag tone="amber">{again ? 'Waiting for another' : 'Waiting'}</Tag>
          )}
        </p>
        <RequestNotes notes={notes} heading="{name}" />
        <p className="text-muted text-xs">{formatInstant(answered_at ?? created_at, timeZone)}</p>
      </div>
      {!isFulfilled(request) && (
        <Button
          variant="icon"
          busy={busy}
          aria-label={`${received > 0 ? 'Stop asking for the rest of' : 'Withdraw the request for'} ${documentLabels[type]}`}
          onClick={() => run(withdraw)}
          className="-mr-3"
        >
          {!busy && <X size={20} />}
        </Button>
      )}
    </li>
  );
}
