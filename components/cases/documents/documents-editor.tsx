'use client';

import { X } from 'lucide-react';
import { useId, useRef } from 'react';
import { cardClass } from '@/components/ui/card';
import { FieldError } from '@/components/ui/field';
import type { CaseFile } from '@/lib/client/upload-queue';
import { type DocumentType, documentTypes } from '@/lib/domain/documents';
import { fillTemplate } from '@/lib/domain/text';
import { useApplicationTexts } from '../application/texts-context';
import { textFor } from '../application/wording';
import { FilePickers } from './file-pickers';
import { FileLink, tileGridClass } from './file-tile';
import { UploadRow } from './upload-row';
import type { Uploads } from './use-uploads';

interface DocumentsEditorProps {
  uploads: Uploads;
  errors?: Partial<Record<DocumentType, string>>;
  canRemove?: (file: CaseFile) => boolean;
}

/** A card for each type of document. */
export function DocumentsEditor(props: DocumentsEditorProps) {
  return (
    <div className="flex flex-col gap-3">
      {documentTypes.map((type) => (
        <DocumentCard key={type} type={type} {...props} />
      ))}
    </div>
  );
}

function DocumentCard({ type, uploads, errors, canRemove }: DocumentsEditorProps & { type: DocumentType }) {
  const texts = useApplicationTexts();
  const id = useId();
  const card = useRef<HTMLElement>(null);
  const own = uploads.all.filter((upload) => upload.type === type);
  const done = own.filter((upload) => upload.state === 'done');
  const hint = textFor(texts.documentHints, type);
  const error = errors?.[type];

  // The button that was tapped is about to go, and would take the focus with it.
  const keepingFocus = (act: (uploadId: number) => void, uploadId: number) => () => {
    card.current?.focus({ preventScroll: true });
    act(uploadId);
  };

  return (
    <section
      ref={card}
      tabIndex={-1}
      aria-labelledby={`${id}-title`}
      className={`${cardClass} flex flex-col gap-3 p-4`}
    >
      <div>
        <h2 id={`${id}-title`} className="font-bold">
          {texts.documents[type]}
          {type !== 'id_card' && <span className="font-normal text-muted text-sm"> {texts.optional}</span>}
        </h2>
        {hint && <p className="text-muted text-sm">{hint}</p>}
        <p aria-live="polite" className="sr-only">
          {done.length > 0 && fillTemplate(texts.upload.added, { count: done.length })}
        </p>
      </div>
      {done.length > 0 && (
        <ul className={tileGridClass}>
          {done.map(({ id: uploadId, file }) => (
            <li key={uploadId} className="relative">
              <FileLink file={file} />
              {(canRemove?.(file) ?? true) && (
                <button
                  type="button"
                  aria-label={fillTemplate(texts.upload.remove, { name: file.name })}
                  onClick={keepingFocus(uploads.remove, uploadId)}
                  className="absolute -top-1 -right-1 grid size-touch place-items-center rounded-full active:opacity-70"
                >
                  <X size={26} className="rounded-full border border-line bg-surface p-1" />
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
      {own.map(
        (upload) =>
          upload.state !== 'done' && (
            <UploadRow
              key={upload.id}
              upload={upload}
              onRetry={keepingFocus(uploads.retry, upload.id)}
              onRemove={keepingFocus(uploads.remove, upload.id)}
            />
          ),
      )}
      <FilePickers
        name={type}
        describedBy={error ? `${id}-title ${id}-error` : `${id}-title`}
        invalid={Boolean(error)}
        onFiles={(files) => uploads.add(type, files)}
      />
      {error && <FieldError id={`${id}-error`}>{error}</FieldError>}
    </section>
  );
}
