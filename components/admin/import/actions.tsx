import { Download as DownloadIcon } from 'lucide-react';
import { type ComponentProps, useState } from 'react';
import { ConfirmSheet } from '@/components/forms/confirm-sheet';
import { Download } from '@/components/forms/download';
import { Button } from '@/components/ui/button';
import { api, apiUrl } from '@/lib/client/api';
import type { StepProps } from './steps';
import { counted, describeAdded } from './wording';

type Props = Omit<StepProps, 'review'>;

type AskingProps = Omit<ComponentProps<typeof ConfirmSheet<unknown>>, 'onClose'> & { label: string };

function AskingButton({ label, ...sheet }: AskingProps) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button variant="quiet" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && <ConfirmSheet {...sheet} onClose={() => setAsking(false)} />}
    </>
  );
}

export function CancelButton({ book: { id }, reload }: Props) {
  const request = () => api('DELETE /imports/{id}', { params: { id } });
  return (
    <AskingButton
      label="Cancel this import"
      title="Cancel this import?"
      confirmLabel="Cancel it"
      {...{ request, reload }}
    >
      Nothing has been added. The file and your choices are deleted from the portal.
    </AskingButton>
  );
}

export function StopButton({ book: { id }, reload }: Props) {
  const request = () => api('POST /imports/{id}/stop', { params: { id } });
  return (
    <AskingButton label="Stop" title="Stop this import?" confirmLabel="Stop it" {...{ request, reload }}>
      What has been added stays, and you can undo it. Importing the file again adds only the rest.
    </AskingButton>
  );
}

export function UndoButton({ book: { id, added }, reload }: Props) {
  const request = () => api('POST /imports/{id}/undo', { params: { id } });
  return (
    <AskingButton label="Undo this import" title="Undo this import?" confirmLabel="Undo it" {...{ request, reload }}>
      {`This removes the ${describeAdded(added)} that it added. Any that somebody has worked on since will stay.`}
    </AskingButton>
  );
}

export function SkippedDownload({ book: { id, skipped, has_skipped_rows } }: Pick<Props, 'book'>) {
  if (!has_skipped_rows) return null;
  return (
    <Download
      variant="secondary"
      source={apiUrl('GET /imports/{id}/skipped', { params: { id } })}
      name={`skipped_rows_${id}.xlsx`}
      subject="the skipped rows"
      icon={<DownloadIcon size={20} />}
    >
      {`Download ${counted(skipped, 'skipped row')}`}
    </Download>
  );
}
