import { useEffect, useEffectEvent } from 'react';
import { skipClosedSheets } from './closed-sheets';

interface Layer {
  href: string;
  onBack: () => void;
}

const layers: Layer[] = [];
let finishOwnStep: (() => void) | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Going back is asynchronous, so a change to the history has to wait for a sheet that is just closing. */
export function whenHistorySettles(task: () => unknown): void {
  queue = queue.then(task).catch(reportError);
}

function onPopState() {
  if (finishOwnStep) finishOwnStep();
  else layers.pop()?.onBack();
  finishOwnStep = skipClosedSheets(layers.length) ? () => {} : undefined;
}

function addLayer(layer: Layer) {
  window.addEventListener('popstate', onPopState);
  layer.href = location.href;
  layers.push(layer);
  history.pushState({ layers: layers.length }, '');
}

async function removeLayer(layer: Layer) {
  const index = layers.indexOf(layer);
  if (index === -1) return;
  layers.splice(index, 1);
  // After a navigation the entry on top is the new page's, and must stay.
  if (location.href !== layer.href) return;
  await new Promise<void>((resolve) => {
    finishOwnStep = resolve;
    history.back();
  });
}

/**
 * While `active`, the phone's Back button calls `onBack` instead of leaving the page.
 * When `onBack` only asks a question, the layer `stays` for the next Back.
 */
export function useBackButton(active: boolean, onBack: () => void, stays = false): void {
  const handleBack = useEffectEvent((layer: Layer) => {
    if (stays) whenHistorySettles(() => addLayer(layer));
    onBack();
  });
  useEffect(() => {
    if (!active) return;
    const layer: Layer = { href: '', onBack: () => handleBack(layer) };
    whenHistorySettles(() => addLayer(layer));
    return () => whenHistorySettles(() => removeLayer(layer));
  }, [active]);
}
