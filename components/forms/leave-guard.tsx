import { useEffect, useEffectEvent, useRef } from 'react';
import { flushSync } from 'react-dom';
import { useBackButton, whenHistorySettles } from '@/components/ui/back-button-layers';
import { isUnconfirmed } from '@/lib/client/api';
import { useDiscardGuard } from './use-discard-guard';
import type { FormState } from './use-form';

interface LeaveGuardProps {
  form: Pick<FormState, 'touched' | 'busy' | 'failure' | 'reset'>;
}

/** The link that a click follows, if that puts another of the portal's pages in place of this one. */
function pageLinkOf({ target, ctrlKey, metaKey, shiftKey }: MouseEvent): HTMLAnchorElement | undefined {
  const link = target instanceof Element ? target.closest('a') : null;
  if (!link || link.target || link.download || ctrlKey || metaKey || shiftKey) return undefined;
  return link.origin === location.origin ? link : undefined;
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
    const link = pageLinkOf(event);
    if (!link) return;
    event.preventDefault();
    event.stopPropagation();
    askBefore(() => link.click());
  });
  useEffect(() => {
    document.addEventListener('click', onClick, true);
    return () => document.removeEventListener('click', onClick, true);
  }, []);

  return question;
}

/** For a form that stands on a page: while it is changed, every link and the phone's Back ask first. */
export function LeaveGuard({ form }: LeaveGuardProps) {
  return form.touched.length > 0 && <AskBeforeLeaving form={form} />;
}
