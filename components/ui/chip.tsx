import { ChevronDown, X } from 'lucide-react';
import { classNames } from './class-names';

interface ChipProps {
  id?: string;
  /** What it filters by, for the name of the clear button. */
  subject: string;
  text: string;
  active: boolean;
  onOpen?: () => void;
  onClear?: () => void;
}

/** A filter's activator. Without `onOpen` it is disabled. */
export function Chip({ id, subject, text, active, onOpen, onClear }: ChipProps) {
  const clearable = active && onClear;
  return (
    <div
      className={classNames(
        'flex max-w-full flex-none rounded-full border text-sm',
        active ? 'border-brand bg-brand-soft font-semibold text-brand' : 'border-line bg-surface',
      )}
    >
      <button
        id={id}
        type="button"
        aria-haspopup="dialog"
        disabled={!onOpen}
        onClick={onOpen}
        className={classNames(
          'flex min-h-touch min-w-0 items-center gap-1 rounded-full pl-4 active:opacity-70 disabled:cursor-default',
          !clearable && 'pr-3',
        )}
      >
        <span className="line-clamp-2 max-w-[14em] py-1 text-left">{text}</span>
        {!clearable && onOpen && <ChevronDown size={16} />}
      </button>
      {clearable && (
        <button
          type="button"
          aria-label={`Clear ${subject}`}
          onClick={onClear}
          className="grid w-10 flex-none place-items-center rounded-full active:opacity-70"
        >
          <X size={16} />
        </button>
      )}
    </div>
  );
}
