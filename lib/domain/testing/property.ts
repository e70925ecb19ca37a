import fc from 'fast-check';

/** Seeded, so that a failure can be repeated. */
export function forAll(...arbitrariesAndCheck) {
  fc.assert(fc.property(...arbitrariesAndCheck), { seed: 60_123, numRuns: 500 });
}

export const digits = (length) =>
  fc.string({ unit: fc.constantFrom(...'0123456789'), minLength: length, maxLength: length });

export const anyText = fc.string({ unit: 'binary' });
