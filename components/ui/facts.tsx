import type { ReactNode } from 'react';

export function Facts({ children }: { children: ReactNode }) {
  return <dl className="flex flex-col gap-3">{children}</dl>;
}

/** A label with its value, or a dash. A name or a number is `verbatim`, which keeps a translator off it. */
export function Fact({ label, verbatim, children }: { label: string; verbatim?: boolean; children: ReactNode }) {
  return (
    <div className="min-w-0">
      <dt className="text-muted text-sm">{label}</dt>
      <dd translate={verbatim ? 'no' : undefined} className="tabular-nums">
        {children || '–'}
      </dd>
    </div>
  );
}

export function Figures({ children }: { children: ReactNode }) {
  return <dl className="flex flex-col gap-1.5">{children}</dl>;
}

/** A label, with its figure at the right. */
export function Figure({ label, strong, children }: { label: string; strong?: boolean; children: ReactNode }) {
  return (
    <div className="flex flex-wrap items-baseline justify-between gap-x-3">
      <dt className="text-muted text-sm">{label}</dt>
      <dd translate="no" className={strong ? 'ml-auto font-bold tabular-nums' : 'ml-auto tabular-nums'}>
        {children}
      </dd>
    </div>
  );
}

/**
 * With dots between them. A line breaks between the parts rather than inside one. Each part has room for a dot before
 * it, which is cut off where the part begins a line.
 */
export function joined(...parts: (string | false | null | undefined)[]): ReactNode {
  const shown = [...new Set(parts.filter(Boolean))];
  return (
    shown.length > 0 && (
      <span className="block overflow-hidden">
        <span className="-ml-[1em] flex flex-wrap">
          {shown.map((part, index) => (
            <span key={String(part)} className="flex min-w-0">
              <span className="w-[1em] flex-none text-center">{index > 0 && ' · '}</span>
              <span translate={/^RM [\d,.]+$/.test(String(part)) ? 'no' : undefined} className="min-w-0">
                {part}
              </span>
            </span>
          ))}
        </span>
      </span>
    )
  );
}
