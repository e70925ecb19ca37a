import { spawnSync } from 'node:child_process';
import { onPath } from './on-path.mjs';
import { run } from './run.mjs';

export const canInstallDebianPackages = () => process.getuid?.() === 0 && Boolean(onPath('apt-get'));

/** @param {string} name */
export function installDebianPackage(name) {
  run(`apt-get update -qq && apt-get install -y -qq ${name}`, { DEBIAN_FRONTEND: 'noninteractive' });
}

/** @param {string} name */
export function hasDebianPackage(name) {
  spawnSync('apt-get', ['update', '-qq']);
  return spawnSync('apt-get', ['install', '--simulate', name]).status === 0;
}
