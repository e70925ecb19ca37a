import { useState } from 'react';
import type { CaseFile } from '@/lib/client/upload-queue';

/** Where the reader is among a case's pages, which go round from the last document to the first. */
export function usePlace(files: CaseFile[], first: CaseFile) {
  const [place, setPlace] = useState<{ file: CaseFile; page: number | 'last' }>({ file: first, page: 1 });
  const [pageCounts, setPageCounts] = useState<Record<string, number | undefined>>({});
  const index = files.findIndex(({ url }) => url === place.file.url);
  const file = files[index] ?? place.file;
  const pageCount = pageCounts[file.url];
  // Only a page that has been fetched tells how many there are.
  const page = place.page === 'last' ? (pageCount ?? 1) : place.page;
  const isRemoved = index === -1;

  function step(offset: 1 | -1) {
    const hasPage = !isRemoved && page + offset >= 1 && page + offset <= (pageCount ?? 1);
    if (hasPage) return setPlace({ file, page: page + offset });
    const other = files.at((index + offset) % files.length) ?? files[0];
    if (other) setPlace({ file: other, page: offset === 1 ? 1 : 'last' });
  }

  return {
    file,
    page,
    pageCount,
    isRemoved,
    step,
    goTo: setPlace,
    setPageCount: (count: number) => setPageCounts((counts) => ({ ...counts, [file.url]: count })),
  };
}

export type Place = ReturnType<typeof usePlace>;
