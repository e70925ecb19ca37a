import { freshServices } from '../../lib/backend/testing/services';
import { test as base } from '../support/fixtures';

export const test = base.extend({
  baseURL: undefined,

  /** The settings for an empty PostgreSQL database and an empty part of a bucket. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  remote: async ({}, use) => {
    const { environment, remove } = await freshServices();
    await use(environment);
    await remove();
  },
});
