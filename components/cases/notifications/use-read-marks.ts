import { useEffect } from 'react';
import { useSWRConfig } from 'swr';
import { toastFailure } from '@/components/forms/save';
import { api, apiUrl } from '@/lib/client/api';
import type { Answer } from '@/lib/contract/calls';
import type { Notification } from '@/lib/contract/endpoints/cases/notifications';

type Pages = Answer<'GET /notifications'>[];
type Count = Answer<'GET /notifications/unread/count'>;

export const firstPage = { query: { page: 1 } };

const LIST_URL = apiUrl('GET /notifications', firstPage);
const COUNT_URL = apiUrl('GET /notifications/unread/count');

function withRead(pages: Pages | undefined, isMarked: (row: Notification) => boolean): Pages | undefined {
  const now = new Date().toISOString();
  const mark = (row: Notification) => (isMarked(row) ? { ...row, read_at: row.read_at ?? now } : row);
  return pages?.map((page) => ({ ...page, data: page.data.map(mark), warnings: page.warnings?.map(mark) }));
}

/** Changes the dots and the tab bar's badge at the tap, and puts them back if the server refuses. */
export function useReadMarks(rows: Notification[] | undefined) {
  const { mutate } = useSWRConfig();

  // The badge is only polled, and must not lag behind a list that has just been loaded.
  const newestId = rows?.[0]?.id;
  useEffect(() => {
    if (newestId) mutate(COUNT_URL);
  }, [newestId, mutate]);

  function mark(request: Promise<unknown>, isMarked: (row: Notification) => boolean, left: (count: number) => number) {
    Promise.all([
      mutate<Pages | undefined, unknown>(LIST_URL, request, {
        optimisticData: (_, shown) => withRead(shown, isMarked),
        populateCache: false,
      }),
      mutate<Count, unknown>(COUNT_URL, request, {
        optimisticData: (_, shown) => ({ unread_count: left(shown?.unread_count ?? 0) }),
        populateCache: false,
      }),
    ]).catch(toastFailure);
  }

  return {
    markRead({ id, read_at }: Notification) {
      if (read_at) return;
      const request = api('POST /notifications/{id}/read', { params: { id } });
      mark(
        request,
        (row) => row.id === id,
        (count) => Math.max(count - 1, 0),
      );
    },
    markAllRead() {
      mark(
        api('POST /notifications/read/all', { query: { up_to: newestId } }),
        () => true,
        () => 0,
      );
    },
  };
}
