#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { prepareSqlite } from './prepare-sqlite.mjs';

if (Number.parseInt(process.versions.node, 10) < 20) {
  console.error(`The portal needs Node 20.20 or later, and this is ${process.versions.node}. Install Node 24.`);
  process.exit(1);
}

// A packed install ships built and without scripts/. Only a checkout has anything to build.
if (existsSync(new URL('../scripts/build.mjs', import.meta.url))) {
  const { installIfNeeded } = await import('../scripts/install.mjs');
  installIfNeeded();
  const { buildPages, buildServer } = await import('../scripts/build-steps.mjs');
  await buildServer();
  const servesPages = ['start', 'demo'].includes(process.argv[2] ?? '') && !process.argv.includes('--help');
  if (servesPages) await buildPages({ quietly: true });
} else {
  prepareSqlite();
}

await import(new URL('../dist/cli.js', import.meta.url).href);
