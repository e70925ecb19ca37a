import { Fragment, type ReactNode } from 'react';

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
      <dd translate="no" className={strong ? 'font-bold tabular-nums' : 'tabular-nums'}>
        {children}
      </dd>
    </div>
  );
}

/** With dots between them. A line breaks between the parts rather than inside one. */
export function joined(...parts: (string | false | null | undefined)[]): ReactNode[] {
  const shown = [...new Set(parts.filter(Boolean))];
  return shown.map((part, index) => (
    <Fragment key={String(part)}>
      <span translate={/^RM [\d,.]+$/.test(String(part)) ? 'no' : undefined} className="inline-block max-w-full">
        {index < shown.length - 1 ? `${part} ·` : part}
      </span>{' '}
    </Fragment>
  ));
}
