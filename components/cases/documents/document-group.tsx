import { Download } from 'lucide-react';
import { buttonClass } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { apiUrl } from '@/lib/client/api';
import type { CaseFile } from '@/lib/client/upload-queue';
import { documentLabels } from '@/lib/domain/application/labels';
import type { DocumentType } from '@/lib/domain/documents';
import { FileLink, tileGridClass } from './file-tile';

interface DocumentGroupProps {
  caseId: number;
  type: DocumentType;
  files: CaseFile[];
  checkedUrls: string[];
  onToggle: (file: CaseFile) => void;
}

export function DocumentGroup({ caseId, type, files, checkedUrls, onToggle }: DocumentGroupProps) {
  // A plain link, which also works in the in-app browsers that cannot save a blob.
  const zipLink = files.some((file) => !file.turned_down) && (
    <a
      href={apiUrl('GET /loans/{id}/download-document', {
        params: { id: caseId },
        query: { type, turned_down: 0 },
      })}
      download
      aria-label={`Zip of ${documentLabels[type]}`}
      className={buttonClass('quiet')}
    >
      <Download size={16} />
      Zip
    </a>
  );
  return (
    <Card title={documentLabels[type]} action={zipLink}>
      <ul className={tileGridClass}>
        {files.map((file) => (
          <li key={file.url} className="relative rounded-control ring-brand has-checked:ring-2">
            <FileLink file={file} />
            <label className="absolute -top-1 -right-1 grid size-touch cursor-pointer place-items-center">
              <input
                type="checkbox"
                aria-label={`Check ${file.name}`}
                checked={checkedUrls.includes(file.url)}
                onChange={() => onToggle(file)}
                className="size-6 accent-brand"
              />
            </label>
          </li>
        ))}
      </ul>
    </Card>
  );
}
