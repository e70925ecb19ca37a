/** What a form's fields hold. All of it is text, as it would be typed. */
export type Entries<Name extends string = string> = Record<Name, string>;

/** Only what the user changed. It lies over the initial entries, which may move on beneath it. */
export type Typed<Name extends string = string> = Partial<Entries<Name>>;

/** An entry that is put back as it was counts as untouched again, and so follows a colleague's change. */
export function withChanges<Name extends string>(initial: Entries<Name>, typed: Typed<Name>, changes: Typed<Name>) {
  const next = { ...typed, ...changes };
  for (const name of Object.keys(changes) as Name[]) if (next[name] === initial[name]) delete next[name];
  return next;
}

/** For each choice, the fields that only some of its answers show. */
export type FieldsByChoice<Name extends string> = Partial<Record<Name, readonly Name[]>>;

/** Where the record moves to a choice that would hide the typing, that choice and its fields stay as they were shown. */
export function withChoicesHeld<Name extends string>(
  typed: Typed<Name>,
  choices: FieldsByChoice<Name>,
  before: Entries<Name>,
  now: Entries<Name>,
): Typed<Name> {
  const held = touchedNames(before, now).flatMap((choice) => {
    const fields = choices[choice] ?? [];
    return typed[choice] !== now[choice] && fields.some((name) => name in typed) ? [choice, ...fields] : [];
  });
  return held.length > 0 ? { ...only(before, held), ...typed } : typed;
}

export function touchedNames<Name extends string>(initial: Entries<Name>, entries: Entries<Name>): Name[] {
  return (Object.keys(entries) as Name[]).filter((name) => entries[name] !== initial[name]);
}

/** What a write sends of an existing record. */
export function only<Name extends string>(entries: Entries<Name>, names: Name[]): Typed<Name> {
  return Object.fromEntries(names.map((name) => [name, entries[name]])) as Typed<Name>;
}

// A control rewrites the line breaks of what it is given, which is nobody's change.
const withoutBreaks = (text: string) => text.replace(/[\r\n]/g, '');

/** What the controls hold and `entries` do not: typed before the script arrived, or filled in without an event. */
export function unseenInput<Name extends string>(form: HTMLFormElement | null, entries: Entries<Name>): Typed<Name> {
  const found: Typed<Name> = {};
  for (const control of form?.elements ?? []) {
    const { name, type, value, checked, readOnly, dataset } = control as HTMLInputElement & { name: Name };
    if (!Object.hasOwn(entries, name) || readOnly || type === 'button' || type === 'radio') continue;
    if (dataset.reformatted) continue;
    const shown = type === 'checkbox' && !checked ? '' : value;
    if (withoutBreaks(shown) !== withoutBreaks(entries[name])) found[name] = shown;
  }
  return found;
}
