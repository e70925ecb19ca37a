import { usePathname, useSearchParams } from 'next/navigation';
import { useEffect, useState } from 'react';
import { whenHistorySettles } from '@/components/ui/back-button-layers';
import { storedOnDevice } from '@/lib/client/stored';
import { type CaseFilter, type FilterName, readCaseFilter } from '@/lib/domain/case-filter';

export interface FilterProps {
  filter: CaseFilter;
  onChange: (changes: CaseFilter) => void;
}

const isEmpty = (filter: CaseFilter) => Object.keys(filter).length === 0;

function writeToUrl(path: string, names: readonly FilterName[], filter: CaseFilter): void {
  if (location.pathname !== path) return;
  const url = new URL(location.href);
  for (const name of names) {
    const value = filter[name];
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  if (url.href !== location.href) history.replaceState(null, '', url);
}

/**
 * A screen's filter. It lives in the URL, and comes from this device's storage when the URL has none.
 * `names` must be a constant. Screens that are to show the same cases name the same `storedAs`.
 */
export function useFilter(
  names: readonly FilterName[],
  storedAs?: string,
): [CaseFilter, (changes: CaseFilter) => void] {
  const path = usePathname();
  const storageKey = `filter:${storedAs ?? path}`;
  const searchParams = useSearchParams();
  const [filter, setFilter] = useState(() => readCaseFilter(Object.fromEntries(searchParams), names));
  const [restored, setRestored] = useState(false);

  useEffect(() => {
    const stored = readCaseFilter(storedOnDevice.read(storageKey), names);
    setFilter((fromUrl) => (isEmpty(fromUrl) && !isEmpty(stored) ? stored : fromUrl));
    setRestored(true);
  }, [storageKey, names]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: tapping the current tab empties the URL, which is then put right
  useEffect(() => {
    if (!restored) return;
    // What was searched for may be a name or an IC, and is not kept on the device.
    storedOnDevice.write(storageKey, { ...filter, search: undefined });
    whenHistorySettles(() => writeToUrl(path, names, filter));
  }, [restored, path, storageKey, names, filter, searchParams]);

  return [filter, (changes) => setFilter((current) => readCaseFilter({ ...current, ...changes }, names))];
}
