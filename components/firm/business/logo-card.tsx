import { type ChangeEvent, useRef } from 'react';
import { useAction } from '@/components/forms/use-action';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Logo } from '@/components/ui/logo';
import { api, apiUrl, findWrite } from '@/lib/client/api';
import { uploadFile } from '@/lib/client/upload-file';
import { newKey } from '@/lib/client/write-keys';
import type { Business } from '@/lib/contract/endpoints/firm/business';
import { limits } from '@/lib/domain/limits';
import { problemTexts } from '@/lib/domain/problems';

async function uploadLogo(file: File, version: number | undefined): Promise<void> {
  if (file.size > limits.fileBytes) throw new Error(problemTexts.file_too_large);
  const idempotencyKey = newKey();
  const destination = apiUrl('POST /business/logo', { query: { version } });
  await uploadFile(file, { destination, idempotencyKey }).catch(async (error) => {
    if (error.status < 500 || !(await findWrite(idempotencyKey).catch(() => null))) throw error;
  });
}

export function LogoCard({
  business: { logo_url: url, version },
  reload,
}: {
  business: Business;
  reload: () => Promise<void>;
}) {
  const picker = useRef<HTMLInputElement>(null);
  const uploading = useAction({ reload });
  const removing = useAction({ reload });

  function upload({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    // So that the same file can be picked again after a failure.
    target.value = '';
    if (!file) return;
    uploading.run(() => uploadLogo(file, version).then(() => 'Logo saved'));
  }

  const remove = () => api('DELETE /business/logo', { query: { version } }).then(() => 'Logo removed');

  const removeButton = url && (
    <Button variant="quiet" busy={removing.busy} onClick={() => removing.run(remove)}>
      Remove
    </Button>
  );
  return (
    <Card title="Logo" action={removeButton}>
      <div className="flex flex-col gap-3">
        {url ? (
          <Logo url={url} />
        ) : (
          <p className="text-muted text-sm">A JPG or PNG, shown above the form and the login.</p>
        )}
        <input ref={picker} hidden type="file" accept="image/png,image/jpeg" onChange={upload} />
        <Button variant="secondary" busy={uploading.busy} onClick={() => picker.current?.click()}>
          {url ? 'Change logo' : 'Add logo'}
        </Button>
      </div>
    </Card>
  );
}
