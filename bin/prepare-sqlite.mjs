import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { runQuietly } from './run-quietly.mjs';

/** The SQLite driver that has to be built for this Node, if any. `sqlite-driver.ts` makes the same choice. */
export const driverToBuild = Number(process.versions.napi) >= 10 ? undefined : 'better-sqlite3-node20';

/**
 * In another process, because this one could not load a rebuilt binary afterwards.
 * @param {string} driver its folder
 */
function loads(driver) {
  const probe = "new (require(process.argv[1]))(':memory:')";
  return spawnSync(process.execPath, ['--eval', probe, driver]).status === 0;
}

/** A failure stops nothing: a portal on PostgreSQL needs no SQLite, and any other says what to do. */
export function prepareSqlite() {
  if (!driverToBuild) return;
  const places = createRequire(import.meta.url).resolve.paths(driverToBuild) ?? [];
  const modules = places.find((folder) => existsSync(join(folder, driverToBuild)));
  if (!modules || loads(join(modules, driverToBuild))) return;

  console.error(`Fetching SQLite for Node ${process.versions.node}, or else compiling it, which takes minutes…`);
  const { output } = runQuietly(`npm rebuild ${driverToBuild}`, dirname(modules), {
    // npm builds for the first Node on the PATH.
    PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
  });
  if (loads(join(modules, driverToBuild))) return;
  console.error(`${output}\nSQLite could not be fetched or compiled. The lines above say why.`);
}
