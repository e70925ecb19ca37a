import { useCallback, useMemo, useState } from 'react';
import type { CaseRow } from '@/lib/contract/endpoints/cases/lists';

/** `ticked` is undefined outside a selection. Each is the row as it was when it was ticked. */
export function useSelection(rows: CaseRow[] | undefined) {
  const [chosen, setChosen] = useState<CaseRow[]>();

  // What a filter hides is not assigned unseen.
  const ticked = useMemo(() => {
    const byId = chosen && new Map(chosen.map((row) => [row.id, row]));
    return byId && (rows ?? []).flatMap(({ id }) => byId.get(id) ?? []);
  }, [chosen, rows]);

  const toggle = useCallback((row: CaseRow) => {
    setChosen((before = []) => {
      const others = before.filter(({ id }) => id !== row.id);
      return others.length < before.length ? others : [...before, row];
    });
  }, []);

  return { ticked, toggle, tick: setChosen, begin: () => setChosen([]), end: () => setChosen(undefined) };
}
