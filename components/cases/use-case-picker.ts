import { useState } from 'react';
import type { CaseProps } from './use-case';

/** A sheet that chooses one of a case's people. The choice is made on the case as it was when the sheet opened. */
export function useCasePicker({ record, reload }: CaseProps) {
  const [version, setVersion] = useState<number>();
  return {
    version,
    isOpen: version !== undefined,
    open() {
      setVersion(record.version);
      void reload();
    },
    close: () => setVersion(undefined),
  };
}
