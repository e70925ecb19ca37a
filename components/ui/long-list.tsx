import { Children, type ReactNode, useCallback } from 'react';
import { rowListClass } from './infinite-list';

const ROWS_PER_STRETCH = 20;
const USUAL_ROW_PX = 100;

// As last seen, so that Back finds the same rows at the same scroll position.
const heights = new Map<string, number>();

function Stretch({ name, children }: { name: string; children: ReactNode[] }) {
  const measure = useCallback(
    (element: HTMLDivElement) => {
      if (heights.has(name)) element.style.containIntrinsicHeight = `auto ${heights.get(name)}px`;
      return () => void heights.set(name, element.clientHeight);
    },
    [name],
  );
  return (
    <div
      ref={measure}
      className="divide-y divide-line [content-visibility:auto]"
      style={{ containIntrinsicHeight: `auto ${children.length * USUAL_ROW_PX}px` }}
    >
      {children}
    </div>
  );
}

/** The browser skips the stretches that are off screen. Skipping row by row would cost it more than it saves. */
export function LongList({ label, children }: { label: string; children: ReactNode }) {
  const rows = Children.toArray(children);
  const starts = rows.map((_, index) => index).filter((index) => index % ROWS_PER_STRETCH === 0);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a <ul> may not hold the stretches
    <div role="list" aria-label={label} className={rowListClass}>
      {starts.map((start) => {
        const stretch = rows.slice(start, start + ROWS_PER_STRETCH);
        return (
          <Stretch key={start} name={`${label} ${start} ${stretch.length}`}>
            {stretch}
          </Stretch>
        );
      })}
    </div>
  );
}

export function LongListItem({ children }: { children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: an <li> needs a <ul>
    <div role="listitem" className="relative">
      {children}
    </div>
  );
}
