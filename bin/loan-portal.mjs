#!/usr/bin/env node
import { existsSync } from 'node:fs';

// A packed install ships built and without scripts/. Only a checkout has anything to prepare.
if (existsSync(new URL('../scripts/build.mjs', import.meta.url))) {
  const { installIfNeeded } = await import('../scripts/install.mjs');
  installIfNeeded();
  const { buildPages, buildServer } = await import('../scripts/build-steps.mjs');
  await buildServer();
  if (['start', 'demo'].includes(process.argv[2] ?? '') && !process.argv.includes('--help')) await buildPages();
}

await import(new URL('../dist/cli.js', import.meta.url).href);
