import { useEffect, useEffectEvent, useState } from 'react';
import { whenHistorySettles } from '@/components/ui/back-button-layers';
import type { Step } from '@/lib/domain/application/fields';

interface Place {
  step: Step;
  /** The step in the history entry before this one. */
  from?: Step;
}

const placeInHistory = (): Place | undefined => history.state?.applicationPlace;

/** Keeps the step in the history, not in the address: Back returns one step, and the link stays fit to pass on. */
export function usePlace(first: Step, reachable: (wanted: Step) => Step) {
  const [place, setPlace] = useState<Place>({ step: first });

  function record(method: 'pushState' | 'replaceState', next: Place) {
    setPlace(next);
    whenHistorySettles(() => history[method]({ ...history.state, applicationPlace: next }, ''));
  }

  /** Takes up the place of the current history entry, as far as the answers allow. */
  function resume(allowed = reachable) {
    const { step, from } = placeInHistory() ?? place;
    // After starting over, the review that the entry came from is another application's.
    const isBlank = allowed('review') === 'personal';
    record('replaceState', { step: allowed(step), from: isBlank && from === 'review' ? undefined : from });
  }

  const onPopState = useEffectEvent(() => resume());
  useEffect(() => {
    const listener = () => onPopState();
    window.addEventListener('popstate', listener);
    return () => window.removeEventListener('popstate', listener);
  }, []);

  return {
    step: place.step,
    moved: place.from !== undefined,
    fromReview: place.from === 'review' && place.step !== 'review',
    resume,
    open: (step: Step) => record('pushState', { step, from: place.step }),
    returnTo(step: Step) {
      if (place.from === step) whenHistorySettles(() => history.back());
      else record('replaceState', { step, from: place.from });
    },
  };
}
