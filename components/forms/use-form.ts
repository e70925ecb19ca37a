import { type ChangeEvent, type SubmitEvent, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { focusFirstInvalid } from '@/components/ui/field';
import { fieldErrorsOf, isUnconfirmed } from '@/lib/client/api';
import type { Problem } from '@/lib/domain/parsed';
import { describeProblem } from '@/lib/domain/problems';
import {
  type Entries,
  type FieldsByChoice,
  type Typed,
  touchedNames,
  unseenInput,
  withChanges,
  withChoicesHeld,
} from './entries';
import { complaintsAbout, type Rules } from './rules';
import { linesOf, type SaveOptions, toastFailure, type Work } from './save';
import { useAction } from './use-action';

type Messages = Record<string, string | undefined>;

/** The props of one field. */
export interface Entry {
  name: string;
  value: string;
  error: string | undefined;
  onChange: (change: string | ChangeEvent<{ value: string }>) => void;
}

export type FieldOf<Name extends string> = (name: Name) => Entry;

interface FormOptions<Name extends string, Latest, Shown>
  extends Omit<SaveOptions<Latest>, 'onConflict' | 'holdsCopy'> {
  /** The record as it is now. As a function, a default can follow another field. */
  initial: Entries<Name> | ((typed: Typed) => Entries<Name>);
  /** What `initial` was made from, or its version. `submit` gets it as it was when the typing began. */
  shown?: Shown;
  /** Its initial entries are saved as if they were typed, so the typing begins when it opens. */
  isPrefilled?: boolean;
  choices?: FieldsByChoice<NoInfer<Name>>;
  rules?: (entries: Entries<NoInfer<Name>>, touched: NoInfer<Name>[]) => Rules;
  submit: (entries: Entries<NoInfer<Name>>, touched: NoInfer<Name>[], seen: Shown) => ReturnType<Work>;
  /** On a step that is not the last: where good entries lead instead of `submit`. */
  next?: () => void;
  /** After a conflict: takes in the reloaded record, and says what changed. By default the server says so. */
  merge?: (latest: Latest) => string[];
  /** For a form whose fields are not named as its request's are. */
  fieldErrors?: (error: unknown) => Messages;
  /** For another language than English. A refusal is the server's message about a field. */
  wording?: { problem: (problem: Problem) => string; refusal: (name: string, message: string) => string };
}

export type FormState<Name extends string = string> = ReturnType<typeof useForm<Name, unknown, unknown>>;

/** Render it with `Form`. No message appears while typing, and each goes when its own entry changes. */
export function useForm<Name extends string, Latest, Shown = undefined>(options: FormOptions<Name, Latest, Shown>) {
  const { initial: given, choices, rules, submit, next, merge, fieldErrors = fieldErrorsOf, wording } = options;
  const element = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState<Typed<Name>>({});
  const [faulted, setFaulted] = useState<string[]>([]);
  const [refusals, setRefusals] = useState<Messages>({});
  const lastSent = useRef<Typed<Name>>(undefined);
  const [pinned, setPinned] = useState<{ shown: Shown }>();
  const [changedMeanwhile, setChangedMeanwhile] = useState<string[]>();

  const initial = useMemo(() => (typeof given === 'function' ? given(typed) : given), [given, typed]);
  const [lastInitial, setLastInitial] = useState(initial);
  if (choices && touchedNames(lastInitial, initial).length > 0) {
    setLastInitial(initial);
    setTyped((before) => withChoicesHeld(before, choices, lastInitial, initial));
  }
  const entries: Entries<Name> = useMemo(() => ({ ...initial, ...typed }), [initial, typed]);
  const touched = touchedNames(initial, entries);

  const errors: Messages = {};
  for (const [name, message] of Object.entries(refusals))
    errors[name] = message && (wording?.refusal(name, message) ?? message);
  for (const [name, complaint] of Object.entries(complaintsAbout(entries, rules?.(entries, touched) ?? {}, faulted))) {
    errors[name] = typeof complaint === 'string' ? complaint : (wording?.problem ?? describeProblem)(complaint);
  }

  function showAndFocus(change: () => void) {
    flushSync(change);
    focusFirstInvalid(element.current);
  }

  function withdrawRefusals(names: string[]) {
    setRefusals((shown) => Object.fromEntries(Object.entries(shown).filter(([name]) => !names.includes(name))));
  }

  function set(changes: Typed<Name>) {
    const changed: string[] = touchedNames(entries, { ...entries, ...changes });
    // A try that failed may have been saved, so an entry that is put back after it is a change too.
    setTyped((before) => (failure ? { ...before, ...changes } : withChanges(initial, before, changes)));
    setFaulted((names) => names.filter((name) => !changed.includes(name)));
    withdrawRefusals(changed);
  }

  function takeUnseenInput(): Entries<Name> {
    const unseen = unseenInput(element.current, entries);
    if (Object.keys(unseen).length > 0) set(unseen);
    return { ...entries, ...unseen };
  }
  const onHydrated = useEffectEvent(takeUnseenInput);
  useLayoutEffect(() => void onHydrated(), []);

  const { busy, failure, run } = useAction({
    reload: options.reload,
    onDone: options.onDone,
    holdsCopy: Boolean(merge),
    onFailure: (error) =>
      showAndFocus(() => {
        setRefusals(fieldErrors(error));
        (options.onFailure ?? toastFailure)(error);
      }),
    onConflict(latest, error) {
      const changes = merge?.(latest) ?? [];
      setChangedMeanwhile(changes.length > 0 ? changes : linesOf(error));
      setPinned(undefined);
    },
  });

  // A record that is read again beneath the typing has not been seen. Only a notice of a conflict says that it has.
  const isBegun = options.isPrefilled || Object.keys(typed).length > 0 || busy || failure !== undefined;
  if (isBegun !== Boolean(pinned)) setPinned(isBegun ? { shown: options.shown as Shown } : undefined);
  const seen = pinned ? pinned.shown : (options.shown as Shown);

  /** Lets these entries, or all of them, follow the record again. */
  function reset(names = Object.keys(typed)) {
    setTyped(
      (before) => Object.fromEntries(Object.entries(before).filter(([name]) => !names.includes(name))) as Typed<Name>,
    );
  }

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    // React would also hand the event to a form that holds this one's sheet.
    event.stopPropagation();
    if (busy) return;

    const entered = takeUnseenInput();
    const changed = touchedNames(initial, entered);
    const checks = rules?.(entered, changed) ?? {};
    const faults = Object.keys(complaintsAbout(entered, checks));
    // A try that may have been saved can have moved the record, against which the same entries no longer pass.
    const isRetry = !next && isUnconfirmed(failure) && typed === lastSent.current;
    if (faults.length > 0 && !isRetry) return showAndFocus(() => setFaulted(faults));

    setFaulted([]);
    withdrawRefusals(Object.keys(next ? checks : refusals));
    if (next) return next();
    setChangedMeanwhile(undefined);
    lastSent.current = typed;
    void run(() => submit(entered, changed, seen));
  }

  const field: FieldOf<Name> = (name) => ({
    name,
    value: entries[name],
    error: errors[name],
    onChange: (change) => set({ [name]: typeof change === 'string' ? change : change.target.value } as Typed<Name>),
  });

  const { reload } = options;
  return {
    entries,
    touched,
    errors,
    busy,
    failure,
    changedMeanwhile,
    seen,
    reload,
    field,
    set,
    reset,
    element,
    onSubmit,
  };
}
