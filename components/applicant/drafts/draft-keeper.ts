import { api } from '@/lib/client/api';
import type { Sent } from '@/lib/contract/calls';
import { isApiError } from '@/lib/contract/errors';
import type { DraftMark } from '../answers/saved-answers';

export type DraftContent = Omit<Sent<'PUT /draft', 'body'>, keyof DraftMark>;

/** `overtaken`: another device or tab has saved, sent or cleared the draft, so this one saves no more. */
export type SaveState = 'saved' | 'unsaved' | 'overtaken';

interface KeeperOptions {
  mark: DraftMark;
  onServer: DraftContent | undefined;
  onMark: (mark: DraftMark) => void;
}

/** Saves one after the other, and only the latest of what has piled up meanwhile. */
export function draftKeeper({ mark: { id, revision }, onServer, onMark }: KeeperOptions) {
  let stored: string | undefined = JSON.stringify(onServer);
  let latest: DraftContent;
  let queue = Promise.resolve<SaveState>('saved');

  async function send(before: SaveState): Promise<SaveState> {
    const text = JSON.stringify(latest);
    if (before === 'overtaken') return before;
    if (text === stored) return 'saved';
    // Counted before the answer, which may be lost although the save went through.
    onMark({ id, revision: ++revision });
    stored = undefined;
    try {
      id = (await api('PUT /draft', { body: { ...latest, id, revision } })).data.id;
      onMark({ id, revision });
      stored = text;
      return 'saved';
    } catch (error) {
      if (!isApiError(error, 'conflict')) return 'unsaved';
      // So that a reload takes what the server has.
      onMark({ id, revision: 0 });
      return 'overtaken';
    }
  }

  return {
    save(content: DraftContent): Promise<SaveState> {
      latest = content;
      queue = queue.then(send);
      return queue;
    },
    /** Once no save is on its way. */
    settled: () => queue,
  };
}
