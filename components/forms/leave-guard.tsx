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

/** Only right once a layer has just been added, which drops whatever lay ahead in the history. */
const isFirstPageOfTab = () => history.length === 1 + history.state.layers;

const followBackLink = () => document.querySelector<HTMLElement>('a[aria-label="Back"]')?.click();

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
  const goBack = useRef(() => history.back());
  useBackButton(true, () => askBefore(goBack.current), true);
  useEffect(() => {
    // In a fresh tab the history leads nowhere, and Discard would stay on the page.
    whenHistorySettles(() => {
      if (isFirstPageOfTab()) goBack.current = followBackLink;
    });
  }, []);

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
