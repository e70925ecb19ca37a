import { useState } from 'react';
import { Download } from '@/components/forms/download';
import { toast } from '@/components/ui/toast';
import { useClosing } from '@/components/ui/use-closing';
import { messageOf } from '@/lib/client/api';
import { zipFiles } from '@/lib/client/zip-files';
import type { StoredFile } from '@/lib/contract/endpoints/cases/documents';

const NAME = 'downloaded_file.zip';

export const alertZipFailure = (error: unknown) => alert(`The files could not be downloaded. ${messageOf(error)}`);

export function ZipDownload({ files }: { files: StoredFile[] }) {
  const [percent, setPercent] = useState<number>();
  const closing = useClosing();

  async function zip() {
    if (files.length === 0) return void toast.danger('Please choose the files to download');
    setPercent(0);
    const onProgress = (fraction: number) => setPercent(Math.round(fraction * 100));
    return zipFiles(files, { name: NAME, signal: closing, onProgress }).finally(() => setPercent(undefined));
  }

  return (
    <>
      <Download
        source={zip}
        name={NAME}
        subject="the checked files"
        onFailure={(error) => closing.aborted || alertZipFailure(error)}
        className="grow-[3] tabular-nums"
      >
        {percent === undefined ? `Download (${files.length})` : `${percent}%`}
      </Download>
      {percent !== undefined && (
        <div
          role="progressbar"
          aria-label="Downloading"
          aria-valuenow={percent}
          className="absolute top-0 left-0 h-1 bg-brand transition-[width]"
          style={{ width: `${percent}%` }}
        />
      )}
    </>
  );
}
