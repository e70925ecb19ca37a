/**
 * A valid request for each endpoint, and who succeeds with it, from each feature's `testing/samples.ts`. The cases are
 * `agent`'s, in `manager`'s branch. Anyone else whose role may call gets `otherwise`, by default 404.
 */
export const samples = Object.assign(
  {},
  ...Object.values(import.meta.glob('../*/*/testing/samples.ts', { eager: true, import: 'samples' })),
);
