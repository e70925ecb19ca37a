import { type ReactNode, useState } from 'react';
import { Chip } from './chip';
import { useChipId } from './chip-rows';

interface FilterChipProps {
  subject: string;
  placeholder: string;
  /** What is chosen, in words. */
  text: string | undefined;
  disabled?: boolean;
  onClear: () => void;
  children: (close: () => void) => ReactNode;
}

/** What the user cannot change, such as a manager's branch. */
export function FixedChip({ subject, text }: { subject: string; text: string }) {
  return useChipId(subject, false) && <Chip subject={subject} text={text} active />;
}

/** A chip, and the sheet that it opens. */
export function FilterChip({ subject, placeholder, text, disabled, onClear, children }: FilterChipProps) {
  const [open, setOpen] = useState(false);
  const id = useChipId(subject, text !== undefined);
  return (
    <>
      {id && (
        <Chip
          id={id}
          subject={subject}
          text={text ?? placeholder}
          active={text !== undefined}
          onOpen={disabled ? undefined : () => setOpen(true)}
          onClear={onClear}
        />
      )}
      {open && children(() => setOpen(false))}
    </>
  );
}
