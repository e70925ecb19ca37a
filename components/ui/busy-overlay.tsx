import { createPortal } from 'react-dom';
import { cardClass } from './card';
import { Spinner } from './spinner';

/** Covers everything, sheets too, while a save must not be disturbed. */
export function BusyOverlay({ text }: { text: string }) {
  return createPortal(
    <div
      role="alert"
      aria-live="assertive"
      className="pointer-events-auto fixed inset-0 z-40 grid place-items-center bg-backdrop p-6"
      onPointerDown={(event) => event.stopPropagation()}
    >
      <p className={`${cardClass} flex max-w-column items-center gap-3 p-5 font-medium`}>
        <Spinner />
        {text}
      </p>
    </div>,
    document.body,
  );
}
