import { Download as DownloadIcon } from 'lucide-react';
import { Download } from '@/components/forms/download';
import { Card } from '@/components/ui/card';
import { classNames } from '@/components/ui/class-names';
import { apiUrl } from '@/lib/client/api';
import type { CaseFile } from '@/lib/client/upload-queue';
import { documentLabels } from '@/lib/domain/application/labels';
import type { DocumentType } from '@/lib/domain/documents';
import { FileLink, tileGridClass } from './file-tile';
import { alertZipFailure } from './zip-download';

interface DocumentGroupProps {
  caseId: number;
  type: DocumentType;
  files: CaseFile[];
  checkedUrls: string[];
  onToggle: (file: CaseFile) => void;
}

export function DocumentGroup({ caseId, type, files, checkedUrls, onToggle }: DocumentGroupProps) {
  const zip = files.some((file) => !file.turned_down) && (
    <Download
      variant="quiet"
      source={apiUrl('GET /loans/{id}/download-document', { params: { id: caseId }, query: { type, turned_down: 0 } })}
      name={`${type}.zip`}
      subject={documentLabels[type]}
      icon={<DownloadIcon size={16} />}
      aria-label={`Zip of ${documentLabels[type]}`}
      onFailure={alertZipFailure}
    >
      Zip
    </Download>
  );
  return (
    <Card title={documentLabels[type]} action={zip}>
      <ul className={tileGridClass}>
        {files.map((file) => (
          <li
            key={file.url}
            className={classNames('relative rounded-control ring-brand', checkedUrls.includes(file.url) && 'ring-2')}
          >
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
