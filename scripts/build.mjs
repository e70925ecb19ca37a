import { buildPages, buildServer } from './build-steps.mjs';

await buildServer();
await buildPages();
