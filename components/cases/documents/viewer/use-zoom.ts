import { type PointerEvent, type TouchEvent, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';

const MAX_ZOOM = 6;
const ZOOM_STEP = 1.6;
const DOUBLE_TAP_ZOOM = 2.5;
const SWIPE_PIXELS = 60;

interface Point {
  clientX: number;
  clientY: number;
}

function pinchOf({ touches }: TouchEvent) {
  const [first, second] = [touches[0], touches[1]];
  if (!first || !second) return undefined;
  return {
    spread: Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY),
    clientX: (first.clientX + second.clientX) / 2,
    clientY: (first.clientY + second.clientY) / 2,
  };
}

/**
 * Zooms by growing the picture in a frame that scrolls, so that panning is the browser's own, by finger, wheel or
 * keys. While there is nothing to pan sideways, such a move is a swipe. Each page starts at its top, and each document unzoomed.
 */
export function useZoom(url: string, page: number, onSwipe: (step: 1 | -1) => void) {
  const frame = useRef<HTMLElement>(null);
  const [zoom, setZoom] = useState(1);
  const [zoomed, setZoomed] = useState(url);
  if (zoomed !== url) {
    setZoomed(url);
    setZoom(1);
  }
  const pinchStart = useRef({ spread: 1, zoom: 1 });
  const swipeStart = useRef<Point>(undefined);

  /** What is under `around`, or else in the middle, stays there. */
  function zoomTo(wanted: number, around?: Point) {
    const picture = frame.current?.querySelector('img');
    if (!frame.current || !picture) return;
    const box = frame.current.getBoundingClientRect();
    const { clientX, clientY } = around ?? { clientX: box.left + box.width / 2, clientY: box.top + box.height / 2 };
    const before = picture.getBoundingClientRect();
    flushSync(() => setZoom(Math.min(Math.max(wanted, 1), MAX_ZOOM)));
    const after = picture.getBoundingClientRect();
    const growth = after.width / before.width;
    frame.current.scrollBy(
      after.left + (clientX - before.left) * growth - clientX,
      after.top + (clientY - before.top) * growth - clientY,
    );
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new page is what it runs for.
  useLayoutEffect(() => {
    frame.current?.scrollTo(0, 0);
  }, [url, page]);

  const pan = (right: number, down: number) => frame.current?.scrollBy(right, down);

  const frameProps = {
    ref: frame,
    onPointerMove({ pointerType, buttons, target, movementX, movementY }: PointerEvent) {
      if (pointerType === 'mouse' && buttons === 1 && target instanceof HTMLImageElement) pan(-movementX, -movementY);
    },
    onDoubleClick: (tap: Point) => zoomTo(zoom > 1 ? 1 : DOUBLE_TAP_ZOOM, tap),
    onTouchStart(event: TouchEvent) {
      const pinch = pinchOf(event);
      if (pinch) pinchStart.current = { spread: pinch.spread, zoom };
      swipeStart.current = pinch || zoom > 1 ? undefined : event.touches[0];
    },
    onTouchMove(event: TouchEvent) {
      const pinch = pinchOf(event);
      if (pinch) zoomTo((pinchStart.current.zoom * pinch.spread) / pinchStart.current.spread, pinch);
    },
    onTouchEnd({ changedTouches }: TouchEvent) {
      const [start, end] = [swipeStart.current, changedTouches[0]];
      if (!start || !end) return;
      const leftward = start.clientX - end.clientX;
      const isSwipe = Math.abs(leftward) > Math.max(SWIPE_PIXELS, 2 * Math.abs(start.clientY - end.clientY));
      if (isSwipe) onSwipe(leftward > 0 ? 1 : -1);
    },
  };
  return { zoom, zoomBy: (steps: 1 | -1) => zoomTo(zoom * ZOOM_STEP ** steps), pan, frameProps };
}
