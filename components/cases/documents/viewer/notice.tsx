import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';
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

export const downloadUrl = ({ url }: StoredFile) => `${url}?download=1`;

export function SaveInstead({ file }: { file: StoredFile }) {
  return (
    <a href={downloadUrl(file)} download className={buttonClass('secondary')}>
      <Download size={20} />
      Download
    </a>
  );
}
