import { createHash } from 'node:crypto';

/** A number holds this many bits exactly. */
const BITS = 52;

/**
 * The backend keeps no versions. These are made of a fingerprint of each part of a record, so they tell which parts
 * have changed since a copy was read. A part that the backend did not tell is undefined, and never counts as changed.
 */
export function fingerprints<Stored, Part extends string>(parts: { [Name in Part]: (record: Stored) => unknown }) {
  const names = Object.keys(parts) as Part[];
  const base = 2 ** Math.floor(BITS / names.length);
  const placeOf = (name: Part) => base ** names.indexOf(name);

  function printOf(record: Stored, name: Part): number {
    const value = parts[name](record);
    if (value === undefined) return 0;
    return (createHash('sha256').update(JSON.stringify(value)).digest().readUIntBE(0, 6) % (base - 1)) + 1;
  }

  return {
    versionOf: (record: Stored) => names.reduce((sum, name) => sum + printOf(record, name) * placeOf(name), 0),
    hasChanged(record: Stored, seen: number | undefined, name: Part): boolean {
      const then = seen === undefined ? 0 : Math.floor(seen / placeOf(name)) % base;
      return then !== 0 && then !== printOf(record, name);
    },
  };
}
