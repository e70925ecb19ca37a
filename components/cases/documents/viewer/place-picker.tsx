import { ChevronDown } from 'lucide-react';
import type { ComponentProps } from 'react';
import { controlClass } from '@/components/ui/field';
import type { CaseFile } from '@/lib/client/upload-queue';
import { documentLabels } from '@/lib/domain/application/labels';
import { groupByType } from '../documents-summary';
import type { Place } from './use-place';

function Select({ className, ...select }: ComponentProps<'select'>) {
  return (
    <div className={`relative ${className}`}>
      <select {...select} className={`${controlClass} appearance-none truncate pr-8`} />
      <ChevronDown size={18} className="pointer-events-none absolute inset-y-0 right-2 my-auto text-muted" />
    </div>
  );
}

/** Says which document and page is shown, and jumps to any other. */
export function PlacePicker({ files, place }: { files: CaseFile[]; place: Place }) {
  const { file, page, pageCount = 1, isRemoved, goTo } = place;
  const pages = Array.from({ length: pageCount }, (_, index) => index + 1);
  return (
    <div className="flex min-w-0 flex-1 basis-80 gap-2">
      <Select
        aria-label="Document"
        value={file.url}
        onChange={({ target }) => goTo({ file: files.find(({ url }) => url === target.value) ?? file, page: 1 })}
        className="min-w-0 flex-1"
      >
        {isRemoved && (
          <option translate="no" value={file.url}>
            {file.name}
          </option>
        )}
        {groupByType(files).map((group) => (
          <optgroup key={group.type} label={documentLabels[group.type]}>
            {group.files.map((other) => (
              <option translate="no" key={other.url} value={other.url}>
                {files.indexOf(other) + 1} of {files.length} · {other.name}
              </option>
            ))}
          </optgroup>
        ))}
      </Select>
      {pageCount > 1 && !isRemoved && (
        <Select
          aria-label="Page"
          value={page}
          onChange={({ target }) => goTo({ file, page: Number(target.value) })}
          className="flex-none"
        >
          {pages.map((number) => (
            <option key={number} value={number}>
              Page {number}/{pageCount}
            </option>
          ))}
        </Select>
      )}
    </div>
  );
}
