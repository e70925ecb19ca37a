import { useEffect, useEffectEvent, useRef } from 'react';
import { flushSync } from 'react-dom';
import { useBackButton, whenHistorySettles } from '@/components/ui/back-button-layers';
import { isUnconfirmed } from '@/lib/client/api';
import { useDiscardGuard } from './use-discard-guard';
import type { FormState } from './use-form';

interface LeaveGuardProps {
  form: Pick<FormState, 'touched' | 'busy' | 'failure' | 'reset'>;
}

/** What was clicked, if that puts another of the portal's pages in place of this one. A button says so itself. */
function exitOf({ target, ctrlKey, metaKey, shiftKey }: MouseEvent): HTMLElement | null {
  const exit = target instanceof Element ? target.closest<HTMLElement>('a, [data-leaves-page]') : null;
  if (!(exit instanceof HTMLAnchorElement)) return exit;
  const opensElsewhere = exit.target || exit.download || ctrlKey || metaKey || shiftKey;
  return !opensElsewhere && exit.origin === location.origin ? exit : null;
}

function AskBeforeLeaving({ form }: LeaveGuardProps) {
  const goOn = useRef(() => {});
  const { leave, question } = useDiscardGuard(
    { unsaved: true, unconfirmed: isUnconfirmed(form.failure), busy: form.busy },
    () => {
      // This guard and its question must have given their history entries back first.
      flushSync(() => form.reset());
      whenHistorySettles(goOn.current);
    },
  );

  function askBefore(way: () => void) {
    goOn.current = way;
    leave();
  }
  useBackButton(true, () => askBefore(() => history.back()), true);

  const onClick = useEffectEvent((event: MouseEvent) => {
    const exit = exitOf(event);
    if (!exit) return;
    event.preventDefault();
    event.stopPropagation();
    askBefore(() => exit.click());
  });
  useEffect(() => {
    document.addEventListener('click', onClick, true);
    return () => document.removeEventListener('click', onClick, true);
  }, []);

  return question;
}

/** For a form that stands on a page: while it is changed, every link, Sign Out and the phone's Back ask first. */
export function LeaveGuard({ form }: LeaveGuardProps) {
  return form.touched.length > 0 && <AskBeforeLeaving form={form} />;
}
