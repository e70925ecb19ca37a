'use client';

import { useDeferredValue } from 'react';
import { createPortal } from 'react-dom';
import { useBackButton } from './back-button-layers';
import type { SheetProps } from './sheet-frame';
import { fetchedOnce, useFetched } from './use-fetched';

const FETCH_AHEAD_AFTER_MS = 1500;

const frame = fetchedOnce(async () => (await import('./sheet-frame')).SheetFrame);

// The dialog library is not needed to show a page, but should be there by the first tap.
if (typeof window !== 'undefined') setTimeout(() => frame.load().catch(() => {}), FETCH_AHEAD_AFTER_MS);

/**
 * A bottom sheet, open for as long as it is rendered, so its state starts afresh each time.
 * A link inside it should `replace`, to take over the history entry that lets Back close it.
 * `staysOpen` is for an `onClose` that asks first.
 */
export function Sheet({ staysOpen, ...props }: SheetProps & { staysOpen?: boolean }) {
  const Frame = useFetched(frame, props.onClose);
  useBackButton(true, props.onClose, staysOpen);

  // The page dims at once, which answers the tap. On a slow phone the sheet follows a moment later.
  const dimmed = useDeferredValue(true, false);
  return (
    <>
      {createPortal(<div className="fixed inset-0 z-30 bg-backdrop" />, document.body)}
      {dimmed && Frame && <Frame {...props} />}
    </>
  );
}
