import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { timings } from '@/lib/client/timings';
import type { Step } from '@/lib/domain/application/fields';
import type { Invitation } from '../answers/invitation';
import type { SavedAnswers } from '../answers/saved-answers';
import type { Answers } from '../answers/steps';
import { useApplicantTexts } from '../frame/applicant-page';
import { type DraftMark, draftKeeper, type KeeperOptions, type SaveState } from './draft-keeper';
import type { Merged } from './draft-merge';

const PAUSE_IN_TYPING_MS = 2000;

export type DraftState = ReturnType<typeof useDraft>;

interface DraftOptions extends Pick<KeeperOptions, 'onMerged' | 'onSent'> {
  answers: Answers;
  step: Step;
}

/** Keeps the answers on the server, from the first Next after consent. */
export function useDraft(invitation: Invitation, saved: SavedAnswers, options: DraftOptions) {
  const { referral, notice, draft, keepsDrafts, prospect } = invitation;
  const { answers, step } = options;
  const { code: language } = useApplicantTexts();
  const [keeper, setKeeper] = useState<ReturnType<typeof draftKeeper>>();
  const [{ state, failures }, setOutcome] = useState<{ state?: SaveState; failures: number }>({
    state: draft ? 'saved' : undefined,
    failures: 0,
  });
  const [merged, setMerged] = useState<Merged & { step: Step }>();
  const merges = useRef(0);
  const started = keepsDrafts && (state !== undefined || step !== 'personal');

  // The keeper outlives each render, and may outlive the form.
  const latest = useRef({ ...options, language, isOpen: true });
  useLayoutEffect(() => {
    latest.current = { ...options, language, isOpen: true };
    return () => {
      latest.current.isOpen = false;
    };
  });

  const keeperOptions = (mark: DraftMark): KeeperOptions => ({
    mark,
    terms: { referral, prospect: prospect?.token, consent: true, notice_version: notice.version },
    // A tab that is behind the page's draft sends a save, whose answer brings it up to date.
    place: mark.revision === draft?.revision ? draft : null,
    current() {
      const { answers, step, language } = latest.current;
      return { entries: answers.entries, files: answers.files, step, language };
    },
    onMark: saved.writeMark,
    onMerged(changes) {
      merges.current++;
      flushSync(() => {
        latest.current.onMerged(changes);
        setMerged({ ...changes, step: latest.current.step });
      });
    },
    onSent: (sent) => latest.current.isOpen && latest.current.onSent(sent),
  });

  async function save(looks?: boolean): Promise<SaveState | undefined> {
    if (!keeper || !started || !answers.consent) return undefined;
    const outcome = await keeper.save(looks);
    setOutcome((before) => ({ state: outcome, failures: outcome === 'unsaved' ? before.failures + 1 : 0 }));
    return outcome;
  }
  const saveNow = useEffectEvent((looks?: boolean) => void save(looks));

  const fileUrls = answers.files.map(({ url }) => url).join();
  // biome-ignore lint/correctness/useExhaustiveDependencies: each of these is a reason to save at once.
  useEffect(() => saveNow(), [keeper, step, fileUrls, language]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each keystroke starts the wait again.
  useEffect(() => {
    const timer = setTimeout(
      () => saveNow(),
      Math.min(PAUSE_IN_TYPING_MS * 2 ** Math.max(0, failures - 1), timings.maxRetryDelay),
    );
    return () => clearTimeout(timer);
  }, [answers, failures]);

  useEffect(() => {
    const listener = () => saveNow(!document.hidden);
    const events = ['online', 'visibilitychange', 'focus'];
    for (const event of events) window.addEventListener(event, listener);
    return () => {
      for (const event of events) window.removeEventListener(event, listener);
    };
  }, []);

  return {
    started,
    state,
    /** What has come in from elsewhere while the applicant was on this step. */
    merged: merged?.step === step ? merged : undefined,
    save,
    seen: async () => keeper?.seen(),
    /** After a refusal for being behind. True if the draft has turned out to be just as this tab shows it. */
    async catchUp(): Promise<boolean> {
      const before = merges.current;
      return (await save(true)) === 'saved' && merges.current === before;
    },
    /** Once the tab's copy has been read. */
    begin: (mark: DraftMark) => keepsDrafts && setKeeper(draftKeeper(keeperOptions(mark))),
  };
}
