import { Fragment, type ReactNode } from 'react';
import { Button } from './button';

/** Rows that run from edge to edge of a `Card`, as its last child. */
export const cardRowsClass = '-mx-4 -mb-4 divide-y divide-line overflow-hidden rounded-b-card border-line border-t';

interface SheetButtonProps {
  onOpen: () => void;
  /** Says more than the text, where several cards have the same. */
  label?: string;
  children: ReactNode;
}

/** A card's action. */
export function SheetButton({ onOpen, label, children }: SheetButtonProps) {
  return (
    <Button variant="quiet" aria-haspopup="dialog" aria-label={label} onClick={onOpen} className="min-w-touch">
      {children}
    </Button>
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
      <dd className={strong ? 'font-bold tabular-nums' : 'tabular-nums'}>{children}</dd>
    </div>
  );
}

/** With dots between them. A line breaks between the parts rather than inside one. */
export function joined(...parts: (string | false | null | undefined)[]): ReactNode[] {
  const shown = [...new Set(parts.filter(Boolean))];
  return shown.map((part, index) => (
    <Fragment key={String(part)}>
      <span className="inline-block max-w-full">{index < shown.length - 1 ? `${part} ·` : part}</span>{' '}
    </Fragment>
  ));
}
