import { buildServer } from './build-steps.mjs';

/** The backend runs its threads from dist/, under test too. */
export async function setup() {
  await buildServer();
}
