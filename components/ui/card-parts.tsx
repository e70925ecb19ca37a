import type { ReactNode } from 'react';
import { Button } from './button';

/** Rows that run from edge to edge of a `Card`, as its last child. */
export const cardRowsClass = '-mx-4 -mb-4 divide-y divide-line overflow-hidden rounded-b-card border-line border-t';

/** Divides a long form. */
export const FormHeading = ({ children }: { children: ReactNode }) => (
  <h3 className="mt-2 -mb-1 font-bold">{children}</h3>
);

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
