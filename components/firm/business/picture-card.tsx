import { type ChangeEvent, type ReactNode, useRef } from 'react';
import { useAction } from '@/components/forms/use-action';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { findWrite } from '@/lib/client/api';
import { uploadFile } from '@/lib/client/upload-file';
import { newKey } from '@/lib/client/write-keys';
import { limits } from '@/lib/domain/limits';
import { problemTexts } from '@/lib/domain/problems';

async function uploadPicture(file: File, destination: string): Promise<void> {
  if (file.size > limits.fileBytes) throw new Error(problemTexts.file_too_large);
  const idempotencyKey = newKey();
  await uploadFile(file, { destination, idempotencyKey }).catch(async (error) => {
    if (error.status < 500 || !(await findWrite(idempotencyKey).catch(() => null))) throw error;
  });
}

interface PictureCardProps {
  title: string;
  /** Within a sentence: "Add logo". */
  noun: string;
  /** Shown while there is no picture. */
  hint: string;
  destination: string;
  remove: () => Promise<unknown>;
  reload: () => Promise<unknown>;
  /** The picture, if there is one. */
  children: ReactNode;
}

/** A picture among the firm's settings. */
export function PictureCard({ title, noun, hint, destination, remove, reload, children: picture }: PictureCardProps) {
  const picker = useRef<HTMLInputElement>(null);
  const uploading = useAction({ reload });
  const removing = useAction({ reload });

  function upload({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    // So that the same file can be picked again after a failure.
    target.value = '';
    if (!file) return;
    uploading.run(() => uploadPicture(file, destination).then(() => `${title} saved`));
  }

  const removeButton = picture && (
    <Button
      variant="quiet"
      busy={removing.busy}
      onClick={() => removing.run(() => remove().then(() => `${title} removed`))}
    >
      Remove
    </Button>
  );
  return (
    <Card title={title} action={removeButton}>
      <div className="flex flex-col gap-3">
        {picture || <p className="text-muted text-sm">{hint}</p>}
        <input ref={picker} hidden type="file" accept="image/png,image/jpeg" onChange={upload} />
        <Button variant="secondary" busy={uploading.busy} onClick={() => picker.current?.click()}>
          {`${picture ? 'Change' : 'Add'} ${noun}`}
        </Button>
      </div>
    </Card>
  );
}
