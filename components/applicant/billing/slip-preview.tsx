import { useState } from 'react';
import { Download } from '@/components/forms/download';
import { FileName } from '@/components/ui/file-name';
import type { StoredFile } from '@/lib/contract/endpoints/cases/documents';

/** A photo, or a PDF's first page, beside the fields that are copied from it. */
export function SlipPreview({ file }: { file: StoredFile }) {
  const [isBroken, setIsBroken] = useState(false);
  const isDrawn = file.kind !== 'word' && !file.locked && !isBroken;
  return (
    <>
      {isDrawn && (
        <a href={file.url} target="_blank" rel="noreferrer" className="rounded-control border border-line bg-sunken">
          <img
            src={`${file.url}?size=screen`}
            alt="The payment slip"
            onError={() => setIsBroken(true)}
            className="mx-auto h-72 max-w-full object-contain"
          />
        </a>
      )}
      <Download
        variant="quiet"
        source={`${file.url}?download=1`}
        name={file.name}
        subject="the slip"
        className="-my-2 text-sm"
      >
        <span className="min-w-0">
          Download <FileName name={file.name} />
        </span>
      </Download>
      <p className="text-muted text-sm">A slip can be forged. Check that the money is in the account.</p>
    </>
  );
}
