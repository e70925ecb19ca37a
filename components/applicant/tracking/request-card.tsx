import { CircleCheck } from 'lucide-react';
import { useEffect, useId } from 'react';
import { FilePickers } from '@/components/cases/documents/file-pickers';
import { UploadRow } from '@/components/cases/documents/upload-row';
import { useUploads } from '@/components/cases/documents/use-uploads';
import { useLeaveWarning } from '@/components/forms/use-leave-warning';
import { cardClass } from '@/components/ui/card';
import { Tag } from '@/components/ui/tag';
import { apiUrl } from '@/lib/client/api';
import type { DocumentRequest } from '@/lib/contract/endpoints/applicant/tracking';
import { fillTemplate } from '@/lib/domain/text';
import { useApplicantTexts } from '../frame/applicant-page';

interface RequestCardProps {
  token: string;
  request: DocumentRequest;
  onChange: () => void;
}

/** A file that has arrived is on the case, so it can be neither opened nor removed from here. */
export function RequestCard({ token, request, onChange }: RequestCardProps) {
  const { tracking, application } = useApplicantTexts();
  const { id, type, note, again, received } = request;
  const titleId = useId();
  const destination = apiUrl('POST /tracking/{token}/requests/{id}', { params: { token, id } });
  const uploads = useUploads({ initial: [], destination });
  useLeaveWarning(uploads.pending);

  // A failure is a reason to look too: the request may have been withdrawn, or the link replaced.
  const settled = uploads.all.filter(({ state }) => state === 'done' || state === 'failed').length;
  useEffect(() => {
    if (settled > 0) onChange();
  }, [settled, onChange]);

  return (
    <section aria-labelledby={titleId} className={`${cardClass} flex flex-col gap-3 p-4`}>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 id={titleId} className="font-bold">
          {application.documents[type]}
        </h2>
        <p aria-live="polite">
          {received > 0 ? (
            <Tag tone="green">{fillTemplate(tracking.received, { count: received })}</Tag>
          ) : (
            <Tag tone="amber">{again ? tracking.again : tracking.needed}</Tag>
          )}
        </p>
      </div>
      {note && !(again && received > 0) && (
        <p className="whitespace-pre-line rounded-control bg-sunken p-3 text-sm">{note}</p>
      )}
      {uploads.all.map((upload) =>
        upload.state === 'done' ? (
          <p key={upload.id} className="flex items-center gap-2.5 text-sm">
            <CircleCheck size={22} className="text-green" />
            <span className="min-w-0 truncate">{upload.name}</span>
            {upload.file.locked && <span className="text-amber">{application.upload.locked}</span>}
          </p>
        ) : (
          <UploadRow
            key={upload.id}
            upload={upload}
            onRetry={() => uploads.retry(upload.id)}
            onRemove={() => uploads.remove(upload.id)}
          />
        ),
      )}
      {received > 0 && <p className="text-muted text-sm">{tracking.thanks}</p>}
      <FilePickers name={type} describedBy={titleId} onFiles={(files) => uploads.add(type, files)} />
    </section>
  );
}
