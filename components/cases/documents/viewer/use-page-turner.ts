import { useRef, useState } from 'react';
import { save, toastFailure } from '@/components/forms/save';
import { api } from '@/lib/client/api';
import { newKey } from '@/lib/client/write-keys';
import type { StoredFile } from '@/lib/contract/endpoints/cases/documents';
import { documentIdOf, type PageTurn, pageTurns } from '@/lib/domain/documents';
import type { CaseProps } from '../../use-case';

export type PageTurner = ReturnType<typeof usePageTurner>;

interface Turn {
  file: string;
  page: number;
  from: PageTurn;
  to: PageTurn;
}

let saving: Promise<unknown> = Promise.resolve();

/** For what must not be made of pages whose turns are still on their way. */
export const untilTurnsAreSaved = () => saving;

export const savedTurn = (file: StoredFile, page: number) => file.turns?.[page] ?? 0;

/** A page turns at once, and the turns are saved one after the other. When one fails, the saved ones show again. */
export function usePageTurner(id: number, reload: CaseProps['reload']) {
  const [ahead, setAhead] = useState<Turn[]>([]);
  const unsent = useRef<Turn[]>([]);

  const turnOf = (file: StoredFile, page: number) =>
    ahead.find((turn) => turn.file === documentIdOf(file) && turn.page === page)?.to ?? savedTurn(file, page);

  function saveUnsent() {
    const sent: Turn[] = [];
    async function send() {
      for (let body = unsent.current[0]; body; body = unsent.current[0]) {
        await api('PATCH /loans/{id}/page-turn', { params: { id }, body, idempotencyKey: newKey() });
        sent.push(body);
        unsent.current.shift();
      }
    }
    return save(send, {
      reload,
      onDone: (latest) => latest && setAhead((turns) => turns.filter((turn) => !sent.includes(turn))),
      onFailure(error) {
        unsent.current = [];
        setAhead([]);
        toastFailure(error);
      },
    });
  }

  function turnClockwise(file: StoredFile, page: number) {
    const from = turnOf(file, page);
    const turn = { file: documentIdOf(file), page, from, to: pageTurns[pageTurns.indexOf(from) + 1] ?? 0 };
    setAhead((turns) => [turn, ...turns.filter((other) => other.file !== turn.file || other.page !== page)]);
    if (unsent.current.push(turn) === 1) saving = saveUnsent();
  }

  return { turnOf, turnClockwise };
}
