import { useCallback, useState } from 'react';
import type { CaseRow } from '@/lib/contract/endpoints/cases/lists';

/** `ticked` is undefined outside a selection. Each is the row as it was when it was ticked, and outlasts a search. */
export function useSelection() {
  const [ticked, tick] = useState<CaseRow[]>();

  const toggle = useCallback((row: CaseRow) => {
    tick((before = []) => {
      const others = before.filter(({ id }) => id !== row.id);
      return others.length < before.length ? others : [...before, row];
    });
  }, []);

  return { ticked, toggle, tick, begin: () => tick([]), end: () => tick(undefined) };
}
