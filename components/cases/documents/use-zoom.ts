import { type TouchEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';

const MAX_ZOOM = 6;
const DOUBLE_TAP_ZOOM = 2.5;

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

/** Zooms by growing what a frame scrolls, so that panning is the browser's own, by finger, wheel or keys. */
export function useZoom() {
  const frame = useRef<HTMLElement>(null);
  const [zoom, setZoom] = useState(1);
  const pinchStart = useRef({ spread: 1, zoom: 1 });

  /** What is under `around`, or else in the middle, stays there. */
  function zoomTo(wanted: number, around?: Point) {
    if (!frame.current) return;
    const { scrollLeft, scrollTop, scrollWidth } = frame.current;
    const box = frame.current.getBoundingClientRect();
    const x = around ? around.clientX - box.left : box.width / 2;
    const y = around ? around.clientY - box.top : box.height / 2;
    flushSync(() => setZoom(Math.min(Math.max(wanted, 1), MAX_ZOOM)));
    const growth = frame.current.scrollWidth / scrollWidth;
    frame.current.scrollTo((scrollLeft + x) * growth - x, (scrollTop + y) * growth - y);
  }

  const frameProps = {
    ref: frame,
    onDoubleClick: (tap: Point) => zoomTo(zoom > 1 ? 1 : DOUBLE_TAP_ZOOM, tap),
    onTouchStart(event: TouchEvent) {
      const pinch = pinchOf(event);
      if (pinch) pinchStart.current = { spread: pinch.spread, zoom };
    },
    onTouchMove(event: TouchEvent) {
      const pinch = pinchOf(event);
      if (pinch) zoomTo((pinchStart.current.zoom * pinch.spread) / pinchStart.current.spread, pinch);
    },
  };
  return { zoom, zoomTo, frameProps };
}
