import { api, apiUrl, isKeyUsed, query } from '@/lib/client/api';
import type { Draft, HeldDraft, SentDraft } from '@/lib/contract/endpoints/applicant/drafts';
import { isApiError } from '@/lib/contract/errors';
import type { Content, Merged } from './draft-merge';
import { changesBetween, contentOf, isAnyChange, mergeIn } from './draft-merge';

/** The answers, and where in the form the applicant is. */
export type Progress = Content & Place;

type Place = Pick<Draft, 'step' | 'language'>;

/** What a tab knows of its draft. It outlasts a reload. */
export interface DraftMark {
  id?: number;
  revision: number;
  /** The draft at that revision. */
  base: Content;
  /** A save whose answer never came. It is settled before any other is sent. */
  pending?: Progress;
}

/**
 * `unsaved` is worth another try, and `refused` is not. `overtaken`: the draft was cleared or displaced somewhere
 * else, and `sent`: it has become a case. After those two nothing more is saved.
 */
export type SaveState = 'saved' | 'unsaved' | 'refused' | 'overtaken' | 'sent';

export interface KeeperOptions {
  mark: DraftMark;
  /** What every save says. */
  terms: { referral: string; prospect?: string; consent: true; notice_version?: number };
  /** Where the draft says that the applicant is. */
  place?: Place | null;
  current: () => Progress;
  onMark: (mark: DraftMark) => void;
  /** `current` must have taken it in when this returns. */
  onMerged: (merged: Merged) => void;
  onSent: (sent: SentDraft) => void;
}

const mayPass = (error: unknown) => !isApiError(error) || error.status >= 500 || isKeyUsed(error);

/** Sends what has changed, one save after the other, and takes in what other devices have saved. */
export function draftKeeper({ mark, terms, place, current, onMark, onMerged, onSent }: KeeperOptions) {
  let queue = Promise.resolve<SaveState>('saved');

  function note(next: DraftMark) {
    mark = next;
    onMark(mark);
  }

  function takeIn({ data: draft, sent }: HeldDraft): SaveState {
    if (sent && sent.draft_id === mark.id) {
      onSent(sent);
      return 'sent';
    }
    if (!draft || (mark.id ?? draft.id) !== draft.id) return 'overtaken';
    const saved = contentOf(draft);
    const merged = mergeIn(saved, { base: mark.base, expected: mark.pending ?? mark.base, local: current() });
    note({ id: draft.id, revision: draft.revision, base: saved });
    if (isAnyChange(merged)) onMerged(merged);
    return 'saved';
  }

  const read = () =>
    query<HeldDraft>(apiUrl('GET /draft', { query: { ref: terms.referral, id: mark.id } }), undefined, undefined, 0);

  async function send(pending: Progress): Promise<SaveState> {
    const { id, revision: version, base } = mark;
    const { step, language } = pending;
    const { entries, added, removed } = changesBetween(base, pending);
    const files = { added: added.map(({ type, url }) => ({ type, url })), removed: removed.map(({ url }) => url) };
    note({ ...mark, pending });
    const answer = await api('PATCH /draft', {
      body: { ...terms, id, version, entries, ...files, step, language },
    }).catch((error) => (isApiError(error, 'conflict') ? read() : Promise.reject(error)));
    place = pending;
    return takeIn(answer);
  }

  async function sync(before: SaveState, looks: boolean): Promise<SaveState> {
    if (before === 'overtaken' || before === 'sent') return before;
    try {
      const settled = mark.pending && (await send(mark.pending));
      if (settled && settled !== 'saved') return settled;
      const now = current();
      const hasMoved = now.step !== place?.step || now.language !== place.language;
      if (hasMoved || isAnyChange(changesBetween(mark.base, now))) return await send(now);
      return looks && !settled ? takeIn(await read()) : 'saved';
    } catch (error) {
      // A look that fails leaves nothing unsaved.
      if (!mark.pending) return 'saved';
      if (mayPass(error)) return 'unsaved';
      note({ ...mark, pending: undefined });
      return 'refused';
    }
  }

  return {
    /** With `looks`, the draft is read even when there is nothing to send. */
    save(looks = false): Promise<SaveState> {
      queue = queue.then((before) => sync(before, looks));
      return queue;
    },
    /** The draft as this tab has seen it, once no save is on its way. */
    seen: () => queue.then(() => (mark.id ? { id: mark.id, version: mark.revision } : undefined)),
  };
}
