import { type ReactNode, useState } from 'react';
import { Chip } from './chip';

interface FilterChipProps {
  subject: string;
  placeholder: string;
  /** What is chosen, in words. */
  text: string | undefined;
  disabled?: boolean;
  onClear: () => void;
  children: (close: () => void) => ReactNode;
}

/** A chip, and the sheet that it opens. */
export function FilterChip({ subject, placeholder, text, disabled, onClear, children }: FilterChipProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Chip
        subject={subject}
        text={text ?? placeholder}
        active={text !== undefined}
        onOpen={disabled ? undefined : () => setOpen(true)}
        onClear={onClear}
      />
      {open && children(() => setOpen(false))}
    </>
  );
}
