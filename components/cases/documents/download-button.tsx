import { useEffect, useRef, useState } from 'react';
import { useAction } from '@/components/forms/use-action';
import { Button } from '@/components/ui/button';
import { toast } from '@/components/ui/toast';
import { messageOf } from '@/lib/client/api';
import { downloadZip } from '@/lib/client/download-zip';
import type { StoredFile } from '@/lib/contract/endpoints/cases/documents';

export function DownloadButton({ files }: { files: StoredFile[] }) {
  const [percent, setPercent] = useState(0);
  const running = useRef<AbortController>(null);
  const { busy, run } = useAction({
    onFailure: (error) =>
      running.current?.signal.aborted || alert(`The files could not be downloaded. ${messageOf(error)}`),
  });
  useEffect(() => () => running.current?.abort(), []);

  async function download() {
    if (files.length === 0) return toast.danger('Please choose the files to download');
    running.current = new AbortController();
    const { signal } = running.current;
    setPercent(0);
    const onProgress = (fraction: number) => setPercent(Math.round(fraction * 100));
    await downloadZip(files, { name: 'downloaded_file.zip', signal, onProgress });
  }

  return (
    <>
      <Button busy={busy} onClick={() => run(download)} className="grow-[3] tabular-nums">
        {busy ? `${percent}%` : `Download (${files.length})`}
      </Button>
      {busy && (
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
