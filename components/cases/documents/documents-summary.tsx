'use client';

import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import type { CaseFile } from '@/lib/client/upload-queue';
import { documentTypes } from '@/lib/domain/documents';
import { useApplicationTexts } from '../application/texts-context';
import { FileLink, tileGridClass } from './file-tile';

/** The types that have a file, in the order of the form. */
export function groupByType(files: CaseFile[]) {
  return documentTypes
    .map((type) => ({ type, files: files.filter((file) => file.type === type) }))
    .filter((group) => group.files.length > 0);
}

export const inTypeOrder = (files: CaseFile[]) => groupByType(files).flatMap((group) => group.files);

export function DocumentsSummary({ files, action }: { files: CaseFile[]; action?: ReactNode }) {
  const texts = useApplicationTexts();
  return (
    <Card title={texts.sections.documents} action={action}>
      {files.length === 0 && <p className="text-muted">{texts.upload.none}</p>}
      <div className="flex flex-col gap-3">
        {groupByType(files).map((group) => (
          <div key={group.type}>
            <h3 className="mb-1.5 text-muted text-sm">{texts.documents[group.type]}</h3>
            <ul className={tileGridClass}>
              {group.files.map((file) => (
                <li key={file.url}>
                  <FileLink file={file} />
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </Card>
  );
}
