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

/** A choice counts as typed once one of its fields is, or a colleague's other choice would hide the typing. */
export function withChoicesHeld<Name extends string>(
  initial: Entries<Name>,
  typed: Typed<Name>,
  choices: FieldsByChoice<Name>,
): Typed<Name> {
  const held = (Object.keys(choices) as Name[]).filter((choice) => choices[choice]?.some((name) => name in typed));
  return { ...only(initial, held), ...typed };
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
