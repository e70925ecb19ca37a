'use client';

import { Camera, Plus, X } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId, useRef } from 'react';
import { cardClass } from '@/components/ui/card';
import { FieldError } from '@/components/ui/field';
import type { CaseFile } from '@/lib/client/upload-queue';
import { acceptedExtensions, type DocumentType, documentTypes } from '@/lib/domain/documents';
import { fillTemplate } from '@/lib/domain/text';
import { FileLink, tileGridClass } from './file-tile';
import { useApplicationTexts } from './texts-context';
import { UploadRow } from './upload-row';
import type { Uploads } from './use-uploads';
import { textFor } from './wording';

// Naming JPEG makes an iPhone convert its HEIC photos, and Android offer the gallery.
const ACCEPT = ['image/jpeg', 'image/png', ...acceptedExtensions.map((extension) => `.${extension}`)].join();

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
  const picker = {
    onFiles: (files: File[]) => uploads.add(type, files),
    'aria-describedby': error ? `${id}-title ${id}-error` : `${id}-title`,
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
      <div className="flex flex-wrap gap-2">
        <FilePicker {...picker} name={type} accept={ACCEPT} multiple aria-invalid={error ? true : undefined}>
          <Plus size={20} />
          {texts.upload.add}
        </FilePicker>
        <FilePicker {...picker} accept="image/*" capture="environment">
          <Camera size={20} />
          {texts.upload.camera}
        </FilePicker>
      </div>
      {error && <FieldError id={`${id}-error`}>{error}</FieldError>}
    </section>
  );
}

interface FilePickerProps extends ComponentProps<'input'> {
  onFiles: (files: File[]) => void;
  children: ReactNode;
}

function FilePicker({ onFiles, children, ...input }: FilePickerProps) {
  return (
    <label className="relative flex min-h-touch grow basis-[6rem] cursor-pointer whitespace-nowrap items-center justify-center gap-1.5 rounded-control border border-edge border-dashed p-2 font-semibold text-brand text-sm outline-brand outline-offset-2 active:opacity-70 has-focus-visible:outline-2 has-aria-invalid:border-red">
      <input
        {...input}
        type="file"
        className="sr-only"
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Or choosing the same file again would go unnoticed.
          target.value = '';
        }}
      />
      {children}
    </label>
  );
}
