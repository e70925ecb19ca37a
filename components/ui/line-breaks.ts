import type { FormEvent } from 'react';
import { replaceLineBreaks } from '@/lib/domain/text';

/**
 * A browser keeps a pasted line break of Word's without showing it, so `No 7` and `2 Jalan Melur` would look joined.
 * This runs before the control's `onChange`, and leaves the caret where it was.
 */
export function showLineBreaks({ currentTarget: control }: FormEvent<HTMLInputElement | HTMLTextAreaElement>): void {
  const { value, selectionStart, selectionEnd } = control;
  const shown = replaceLineBreaks(value, control.type === 'textarea' ? '\n' : ' ');
  if (shown === value) return;
  control.value = shown;
  control.setSelectionRange(selectionStart, selectionEnd);
}
