import { type PointerEvent, useState } from 'react';

interface Figure {
  label: string;
  value: number;
  /** The value in words. */
  text: string;
  detail?: string;
}

const largest = (figures: Figure[]) => Math.max(...figures.map(({ value }) => value));

const share = (value: number, full: number) => `${full > 0 ? (100 * Math.max(value, 0)) / full : 0}%`;

export function BarChart({
  bars,
  full = largest(bars),
  ofNames,
}: {
  bars: Figure[];
  full?: number;
  ofNames?: boolean;
}) {
  return (
    <ul className="flex flex-col gap-3 text-sm">
      {bars.map(({ label, value, text, detail }) => (
        <li key={label}>
          <div className="flex flex-wrap items-baseline justify-end gap-x-2 tabular-nums">
            <span translate={ofNames ? 'no' : undefined} className="mr-auto min-w-0">
              {label}
            </span>
            <span className="text-muted text-xs">{detail}</span>
            <span translate="no" className="font-semibold">
              {text}
            </span>
          </div>
          <div className="mt-1 h-2 rounded-full bg-sunken">
            <div className="h-full rounded-full bg-brand" style={{ width: share(value, full) }} />
          </div>
        </li>
      ))}
    </ul>
  );
}

/** Shows the figure of the last column, or of the one under the finger. */
export function ColumnChart({ columns }: { columns: Figure[] }) {
  const [pointedAt, setPointedAt] = useState<string>();
  const shown = columns.find(({ label }) => label === pointedAt) ?? columns.at(-1);
  const full = largest(columns);

  function follow({ currentTarget, clientX }: PointerEvent<HTMLElement>) {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointedAt(columns[Math.floor(((clientX - left) / width) * columns.length)]?.label);
  }

  return (
    <div role="img" aria-label={columns.map(({ label, text }) => `${label}: ${text}`).join(', ')}>
      <p className="mb-3 flex flex-wrap items-baseline gap-x-2 tabular-nums">
        <span className="font-bold text-xl">{shown?.text}</span>
        <span className="text-muted text-sm">{shown?.label}</span>
      </p>
      <div onPointerDown={follow} onPointerMove={follow} className="flex h-28 touch-pan-y items-end gap-1">
        {columns.map(({ label, value }) => (
          <div
            key={label}
            className={`min-h-0.5 flex-1 rounded-t bg-brand only:max-w-16 ${label === shown?.label ? '' : 'opacity-45'}`}
            style={{ height: share(value, full) }}
          />
        ))}
      </div>
      <p className="mt-1.5 flex justify-between text-muted text-xs">
        <span>{columns[0]?.label}</span>
        {columns.length > 1 && <span>{columns.at(-1)?.label}</span>}
      </p>
    </div>
  );
}
