import { CircleAlert, FileText, RotateCw, X } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { FileName } from '@/components/ui/file-name';
import { isConnectionError } from '@/lib/client/api';
import type { Upload } from '@/lib/client/upload-queue';
import { isApiError } from '@/lib/contract/errors';
import { limits } from '@/lib/domain/limits';
import { fillTemplate } from '@/lib/domain/text';
import type { ApplicationTexts } from '../application/texts';
import { useApplicationTexts } from '../application/texts-context';
import { textFor } from '../application/wording';

type Unfinished = Exclude<Upload, { state: 'done' }>;

interface UploadRowProps {
  upload: Unfinished;
  onRetry: () => void;
  onRemove: () => void;
}

/** These are no fault of the file's size or type, or say so better than the general line. */
const SELF_EXPLAINING = [
  'file_too_large',
  'too_many_files',
  'file_turned_down',
  'file_already_held',
  'request_ended',
  'upload_unconfirmed',
  'nothing_due',
  'pass_ended',
];

/** What went wrong, then what to do about it. */
function explain(upload: Exclude<Unfinished, { state: 'sending' }>, texts: ApplicationTexts): string[] {
  const { failed, tooOften, interrupted } = texts.upload;
  const { error } = upload;
  if (upload.state === 'failed' && isConnectionError(error)) return [texts.offline, failed];
  if (upload.state === 'failed') return isApiError(error, 'rate_limited') ? [tooOften] : [failed, interrupted];
  const code = upload.problem?.code ?? (isApiError(error) ? error.details.problem : undefined) ?? '';
  const reason = textFor(texts.problems, code);
  if (!reason) return [failed];
  const line = fillTemplate(reason, { limit: limits.filesPerType });
  return SELF_EXPLAINING.includes(code) ? [line] : [failed, line];
}

/** A file that is on its way, or that did not make it. */
export function UploadRow({ upload, onRetry, onRemove }: UploadRowProps) {
  const texts = useApplicationTexts();
  const { name, preview, state } = upload;
  const Icon = state === 'sending' ? FileText : CircleAlert;
  const picture = preview ? (
    <img src={preview} alt="" className="size-10 flex-none rounded-lg object-cover" />
  ) : (
    <Icon size={22} />
  );
  const remove = (
    <Button
      variant="icon"
      aria-label={fillTemplate(texts.upload[state === 'refused' ? 'dismiss' : 'remove'], { name })}
      onClick={onRemove}
      className="-mr-3"
    >
      <X size={20} />
    </Button>
  );

  if (upload.state === 'sending') {
    const percent = Math.round(upload.fraction * 100);
    return (
      <div className="flex items-center gap-2.5">
        {picture}
        <div className="flex min-w-0 flex-1 flex-col gap-1.5">
          <p className="flex justify-between gap-2 text-sm">
            <FileName name={name} />
            <span className="flex-none text-muted tabular-nums">{percent}%</span>
          </p>
          <div
            role="progressbar"
            aria-label={fillTemplate(texts.upload.sending, { name })}
            aria-valuenow={percent}
            className="h-1.5 overflow-hidden rounded-full bg-sunken"
          >
            <div className="h-full bg-brand transition-[width]" style={{ width: `${percent}%` }} />
          </div>
        </div>
        {remove}
      </div>
    );
  }

  return (
    <div role="alert" className="rounded-control bg-red-soft px-3 pb-3 text-red text-sm">
      <div className="flex items-center gap-2.5">
        {picture}
        <p className="min-w-0 flex-1 py-1 font-semibold">
          <FileName name={name} />
        </p>
        {remove}
      </div>
      <div className="flex flex-col gap-1.5">
        {explain(upload, texts).map((line) => (
          <p key={line}>{line}</p>
        ))}
        {state === 'failed' && (
          <Button variant="secondary" data-retry onClick={onRetry} className="mt-1">
            <RotateCw size={18} />
            {texts.upload.retry}
          </Button>
        )}
      </div>
    </div>
  );
}
