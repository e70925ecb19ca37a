import * as Dialog from '@radix-ui/react-dialog';
import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { stayAboveKeyboard } from './above-keyboard';
import { Button } from './button';
import { classNames } from './class-names';

export interface SheetProps {
  title: string;
  onClose: () => void;
  closeLabel?: string;
  /** On the right of the title, such as Done. */
  action?: ReactNode;
  fullScreen?: boolean;
  /** On a large screen it takes the whole width, not the column's. Its content reaches the edges. */
  wide?: boolean;
  children: ReactNode;
}

/** A filter's chip moves to another row once it is set, and is then found by its id. */
function giveFocusBack(opener: Element | null) {
  const control = opener?.id ? document.getElementById(opener.id) : opener;
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
}

export function SheetFrame({ title, onClose, closeLabel = 'Close', action, fullScreen, wide, children }: SheetProps) {
  const [opener] = useState(() => document.activeElement);

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-30" />
        <Dialog.Content
          ref={stayAboveKeyboard}
          aria-describedby={undefined}
          onCloseAutoFocus={() => giveFocusBack(opener)}
          className={classNames(
            'fixed inset-x-0 bottom-[var(--keyboard,0px)] z-30 mx-auto flex flex-col bg-page pb-safe-bottom motion-safe:animate-rise',
            !wide && 'max-w-column',
            fullScreen
              ? 'h-[var(--visible,100%)] pt-safe-top'
              : 'max-h-[calc(var(--visible,100%)*0.92)] rounded-t-sheet border-line border-t',
          )}
        >
          <div className="grid grid-cols-[1fr_auto_1fr] items-center gap-1 p-2">
            <Button variant="icon" aria-label={closeLabel} onClick={onClose} className="justify-self-start">
              <X size={22} />
            </Button>
            <Dialog.Title className="text-center font-bold text-lg leading-tight">{title}</Dialog.Title>
            <div className="justify-self-end whitespace-nowrap">
              <div className="min-w-touch">{action}</div>
            </div>
          </div>
          <div
            data-scroller
            className={classNames(
              'flex min-h-0 flex-1 flex-col gap-3 overflow-y-auto overscroll-contain pt-1 pb-4 *:shrink-0',
              !wide && 'px-4',
            )}
          >
            {children}
          </div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
