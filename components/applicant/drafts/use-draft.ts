import { useEffect, useEffectEvent, useState } from 'react';
import { urlsByType } from '@/components/cases/documents/use-uploads';
import type { Step } from '@/lib/domain/application/fields';
import type { Language } from '@/lib/domain/language';
import type { Invitation } from '../answers/invitation';
import type { DraftMark, SavedAnswers } from '../answers/saved-answers';
import type { Answers } from '../answers/steps';
import { useApplicantTexts } from '../frame/applicant-page';
import { type DraftContent, draftKeeper, type SaveState } from './draft-keeper';

const PAUSE_IN_TYPING_MS = 2000;

export type DraftState = ReturnType<typeof useDraft>;

/** Keeps the answers on the server, from the first Next after consent. */
export function useDraft(invitation: Invitation, saved: SavedAnswers, answers: Answers, step: Step) {
  const { referral, notice, draft, keepsDrafts } = invitation;
  const { code } = useApplicantTexts();
  const [keeper, setKeeper] = useState<ReturnType<typeof draftKeeper>>();
  const [state, setState] = useState<SaveState | undefined>(draft ? 'saved' : undefined);
  const [offered, setOffered] = useState(keepsDrafts);
  const started = offered && (state !== undefined || step !== 'personal');

  const contentOf = ({ entries, files }: Answers, at: Step, language: Language): DraftContent => ({
    referral,
    consent: true,
    notice_version: notice.version,
    entries,
    ...urlsByType(files),
    step: at,
    language,
  });

  async function save(): Promise<SaveState | undefined> {
    if (!keeper || !started || !answers.consent) return undefined;
    const outcome = await keeper.save(contentOf(answers, step, code));
    setState(outcome);
    return outcome;
  }

  const saveNow = useEffectEvent(() => void save());
  const fileUrls = answers.files.map(({ url }) => url).join();
  // biome-ignore lint/correctness/useExhaustiveDependencies: each of these is a reason to save at once.
  useEffect(() => saveNow(), [keeper, step, fileUrls, code]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each keystroke starts the wait again.
  useEffect(() => {
    const timer = setTimeout(() => saveNow(), PAUSE_IN_TYPING_MS);
    return () => clearTimeout(timer);
  }, [answers]);
  useEffect(() => {
    const listener = () => saveNow();
    const events = ['online', 'visibilitychange'];
    for (const event of events) window.addEventListener(event, listener);
    return () => {
      for (const event of events) window.removeEventListener(event, listener);
    };
  }, []);

  return {
    started,
    state,
    save,
    settled: () => keeper?.settled(),
    /** Once the tab's copy has been read. */
    begin(mark: DraftMark) {
      // This tab's own submission took the draft, and only its answer was lost.
      if (mark.id && !draft) return setOffered(false);
      const onServer = draft ? contentOf(saved.onServer, draft.step, draft.language) : undefined;
      setKeeper(draftKeeper({ mark, onServer, onMark: saved.writeMark }));
    },
  };
}
