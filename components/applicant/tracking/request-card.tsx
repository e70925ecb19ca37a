import { CircleCheck } from 'lucide-react';
import { useEffect, useEffectEvent, useId } from 'react';
import { FilePickers } from '@/components/cases/documents/file-pickers';
import { UploadRow } from '@/components/cases/documents/upload-row';
import { useUploads } from '@/components/cases/documents/use-uploads';
import { useLeaveWarning } from '@/components/forms/use-leave-warning';
import { cardClass } from '@/components/ui/card';
import { FileName } from '@/components/ui/file-name';
import { Tag } from '@/components/ui/tag';
import { apiUrl } from '@/lib/client/api';
import type { Upload } from '@/lib/client/upload-queue';
import type { DocumentRequest } from '@/lib/contract/endpoints/applicant/tracking';
import { isFulfilled } from '@/lib/domain/applicant/requests';
import { fillTemplate } from '@/lib/domain/text';
import { useApplicantTexts } from '../frame/applicant-page';
import { RequestNotes } from './request-notes';

interface RequestCardProps {
  token: string;
  request: DocumentRequest;
  hasEnded: boolean;
  onChange: () => void;
}

function RequestTag({ request, hasEnded }: Pick<RequestCardProps, 'request' | 'hasEnded'>) {
  const { tracking } = useApplicantTexts();
  const { again, received: count, expected } = request;
  if (hasEnded) return <Tag tone="grey">{tracking.ended}</Tag>;
  if (count === 0) return <Tag tone="amber">{again ? tracking.again : tracking.needed}</Tag>;
  if (isFulfilled(request)) return <Tag tone="green">{fillTemplate(tracking.received, { count })}</Tag>;
  return <Tag tone="amber">{fillTemplate(tracking.receivedSome, { count, expected })}</Tag>;
}

/** No Retry could get it through. */
const tooLate = (upload: Upload): Upload =>
  upload.state === 'failed' ? { ...upload, state: 'refused', problem: { code: 'upload_unconfirmed' } } : upload;

/** The same file sent twice counts once. */
const isFirstOfItsFile = (upload: Upload, _index: number, all: Upload[]) =>
  upload.state !== 'done' ||
  upload === all.find((other) => other.state === 'done' && other.file.url === upload.file.url);

/** A file that has arrived is on the case, so it can be neither opened nor removed from here. */
export function RequestCard({ token, request, hasEnded, onChange }: RequestCardProps) {
  const { tracking, application } = useApplicantTexts();
  const { id, type, notes, received } = request;
  const titleId = useId();
  const destination = apiUrl('POST /tracking/{token}/requests/{id}', { params: { token, id }, query: { type } });
  const uploads = useUploads({ initial: [], destination });
  useLeaveWarning(uploads.pending);

  // A failure is a reason to look too: the request may have been withdrawn, or the link replaced.
  const settled = uploads.all.filter(({ state }) => state !== 'sending').length;
  useEffect(() => {
    if (settled > 0) onChange();
  }, [settled, onChange]);

  // What was sent or refused before staff asked anew may be the very file that they ask for.
  const asked = `${id} ${notes.length}`;
  const forgetSettled = useEffectEvent((_asked: string) => {
    for (const upload of uploads.all) if (['done', 'refused'].includes(upload.state)) uploads.remove(upload.id);
  });
  useEffect(() => forgetSettled(asked), [asked]);

  const rows = (hasEnded ? uploads.all.map(tooLate) : uploads.all).filter(isFirstOfItsFile);
  const isSettled = isFulfilled(request);

  return (
    // Hidden and not removed: the request may end while the phone's picker is open, and that file needs an answer.
    <section
      hidden={hasEnded && rows.every(({ state }) => state === 'done')}
      aria-labelledby={titleId}
      className={`${cardClass} flex flex-col gap-3 p-4`}
    >
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 id={titleId} className="font-bold">
          {application.documents[type]}
        </h2>
        <p aria-live="polite">
          <RequestTag request={request} hasEnded={hasEnded} />
        </p>
      </div>
      {!hasEnded && !(request.again && isSettled && notes.every(({ file_name }) => file_name)) && (
        <RequestNotes notes={notes} heading={tracking.turnedDown} className="rounded-control bg-sunken p-3" />
      )}
      {rows.map((upload) =>
        upload.state === 'done' ? (
          <p key={upload.id} className="flex items-center gap-2.5 text-sm">
            <CircleCheck size={22} className="text-green" />
            <FileName name={upload.name} />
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
      <div hidden={hasEnded} className="flex flex-col gap-3">
        {received > 0 && <p className="text-muted text-sm">{isSettled ? tracking.thanks : tracking.sendRest}</p>}
        <FilePickers name={type} describedBy={titleId} onFiles={(files) => uploads.add(type, files)} />
      </div>
    </section>
  );
}
