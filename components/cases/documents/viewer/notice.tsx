import { Download as DownloadIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Download } from '@/components/forms/download';
import { cardClass } from '@/components/ui/card';
import type { StoredFile } from '@/lib/contract/endpoints/cases/documents';

/** Stands where a page would. */
export function Notice({ children }: { children: ReactNode }) {
  return (
    <div className="m-auto w-full max-w-sm p-4">
      <div className={`${cardClass} flex flex-col gap-3 p-4`}>{children}</div>
    </div>
  );
}

export const downloadOf = ({ url, name }: StoredFile) => ({
  source: `${url}?download=1`,
  name,
  subject: 'this document',
});

export function SaveInstead({ file }: { file: StoredFile }) {
  return (
    <Download {...downloadOf(file)} variant="secondary" icon={<DownloadIcon size={20} />}>
      Download
    </Download>
  );
}
