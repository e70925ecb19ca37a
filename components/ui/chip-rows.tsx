import { createContext, type MouseEvent, type ReactNode, use, useId } from 'react';
import { Button } from './button';

const Row = createContext({ id: '', holdsSet: false });

/** A chip stands in one of the two rows, and has the same id in both, so that the focus can follow it. */
export function useChipId(subject: string, isSet: boolean): string | undefined {
  const { id, holdsSet } = use(Row);
  return holdsSet === isSet ? `${id}${subject.replaceAll(' ', '-')}` : undefined;
}

interface ChipRowsProps {
  /** Left out while no chip is set. */
  onClearAll?: () => void;
  children: ReactNode;
}

/** The chips that are not set scroll sideways. Those that are wrap beneath them, and so are never off screen. */
export function ChipRows({ onClearAll, children }: ChipRowsProps) {
  const id = useId();
  function clearAll({ currentTarget }: MouseEvent) {
    // The button goes, and the focus with it.
    currentTarget.closest('fieldset')?.focus({ preventScroll: true });
    onClearAll?.();
  }
  return (
    <fieldset tabIndex={-1} aria-label="Filters" className="flex min-w-0 flex-col gap-2">
      <div className="-mx-4 -my-1 flex gap-2 overflow-x-auto px-4 py-1 [scrollbar-width:none] empty:hidden">
        <Row value={{ id, holdsSet: false }}>{children}</Row>
      </div>
      {onClearAll && (
        <div className="flex flex-wrap gap-2">
          <Row value={{ id, holdsSet: true }}>{children}</Row>
          <Button variant="quiet" onClick={clearAll} className="text-sm">
            Clear all
          </Button>
        </div>
      )}
    </fieldset>
  );
}
