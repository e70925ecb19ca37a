import { createRequire } from 'node:module';
import type BetterSqlite from 'better-sqlite3';
import { ApiError } from '@/lib/contract/errors';

/** Comes built, and runs on any Node that has Node-API 10. On any other it ends the process. */
const CURRENT = {
  name: 'better-sqlite3',
  cure:
    'It comes built for macOS, Windows and Linux with musl or glibc 2.34, on x64 and arm64. ' +
    'Elsewhere, run "npm run build-release" in node_modules/better-sqlite3, which needs Python, make and a C++ compiler.',
};

/** The last release that has a download for Node 20. Its binary fits one major version of Node. */
const OLDER = {
  name: 'better-sqlite3-node20',
  cure:
    'Use Node 22.14 or later, which needs no build. Or, as the owner of the installation and in its folder, run ' +
    '"npm install && npm rebuild better-sqlite3-node20", which needs GitHub, or else Python, make and a C++ compiler.',
};

function loadDriver(): typeof BetterSqlite {
  const { name, cure } = Number(process.versions.napi) >= 10 ? CURRENT : OLDER;
  try {
    const Driver: typeof BetterSqlite = createRequire(import.meta.url)(name);
    // The binary is loaded only by the first connection.
    new Driver(':memory:').close();
    return Driver;
  } catch (error) {
    const reason = (error as Error).message.replace(/(\. (Tried:|Please try)|\nRequire stack:).*/s, '');
    throw new ApiError('unavailable', `SQLite cannot be loaded on Node ${process.versions.node}. ${cure}\n${reason}`);
  }
}

export const Sqlite = loadDriver();
