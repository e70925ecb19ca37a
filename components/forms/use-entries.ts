import { useState } from 'react';

/** The props of one field. */
export interface Entry {
  name: string;
  value: string;
  error: string | undefined;
  onChange: (value: string) => void;
}

export type EntryOf<Name extends string> = (name: Name) => Entry;

/** What has been typed, over defaults that may still change, as when they follow another field. */
export function useEntries<Name extends string>(defaults: Record<Name, string>) {
  const [typed, setTyped] = useState<Partial<Record<Name, string>>>({});
  const entries: Record<Name, string> = { ...defaults, ...typed };
  const withErrors =
    (errors: Record<string, string | undefined>): EntryOf<Name> =>
    (name) => ({
      name,
      value: entries[name],
      error: errors[name],
      onChange: (value) => setTyped((current) => ({ ...current, [name]: value })),
    });
  return { entries, withErrors };
}
