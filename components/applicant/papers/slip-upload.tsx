import { useEffect, useId } from 'react';
import { FilePickers } from '@/components/cases/documents/file-pickers';
import { UploadRow } from '@/components/cases/documents/upload-row';
import { useUploads } from '@/components/cases/documents/use-uploads';
import { useLeaveWarning } from '@/components/forms/use-leave-warning';
import { Banner } from '@/components/ui/banner';
import { apiUrl } from '@/lib/client/api';
import type { ClientBill } from '@/lib/contract/endpoints/applicant/billing';
import type { Opened } from './paper-download';
import { usePaperWords } from './words';

export function SlipUpload({ token, pass, slips, onChange }: Opened & Pick<ClientBill, 'slips'>) {
  const words = usePaperWords();
  const titleId = useId();
  const uploads = useUploads({
    initial: [],
    destination: apiUrl('POST /tracking/{token}/slips', { params: { token }, query: { pass } }),
  });
  useLeaveWarning(uploads.pending);

  // A failure is a reason to look too: the file may have arrived all the same.
  const settled = uploads.all.filter(({ state }) => state !== 'sending').length;
  useEffect(() => {
    if (settled > 0) onChange();
  }, [settled, onChange]);

  const last = slips.at(-1);
  const isWaiting = slips.some(({ state }) => state === 'waiting');
  return (
    <>
      <h3 id={titleId} className="mt-2 -mb-1 font-bold">
        {words.slip}
      </h3>
      <div aria-live="polite" className="empty:hidden">
        {isWaiting && <Banner tone="green">{words.slipWaiting}</Banner>}
        {!isWaiting && last?.state === 'turned_down' && (
          <Banner tone="amber">
            {words.slipTurnedDown} <span className="whitespace-pre-line">{last.reason}</span>
          </Banner>
        )}
      </div>
      {uploads.all.map(
        (upload) =>
          upload.state !== 'done' && (
            <UploadRow
              key={upload.id}
              upload={upload}
              onRetry={() => uploads.retry(upload.id)}
              onRemove={() => uploads.remove(upload.id)}
            />
          ),
      )}
      <FilePickers name="slip" describedBy={titleId} onFiles={(files) => uploads.add('supporting_document', files)} />
    </>
  );
}
