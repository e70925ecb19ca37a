/**
 * A valid request for each endpoint, and who succeeds with it, from each feature's `testing/samples.ts`. The cases are
 * `agent`'s, in `manager`'s branch. Anyone else whose role may call gets `otherwise`, by default 404.
 *
 * A write that takes a version, or is guarded, also has a `rival`: what someone else does after its sender has looked.
 * That is a function, or changes to the body of the same call. `version` reads the version of what is not a case.
 * Where nobody is `allowed`, `succeeding` arranges a request that is, with its `caller`.
 */
export const samples = Object.assign(
  {},
  ...Object.values(import.meta.glob('../*/*/testing/samples.ts', { eager: true, import: 'samples' })),
);
