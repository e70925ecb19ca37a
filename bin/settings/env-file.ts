import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';

export type Environment = Record<string, string | undefined>;

/** Notepad may add a byte-order mark, and PowerShell's `>` writes UTF-16. */
function decode(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString('hex');
  return new TextDecoder({ fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8').decode(bytes);
}

export function parseEnvFile(bytes: Buffer): Environment {
  // Node's parser keeps the spaces around `=` and at the start of a line as part of a name.
  const text = decode(bytes)
    .replace(/\r\n?/g, '\n')
    .replace(/^[ \t]*(?:export[ \t]+)?(\w+)[ \t]*=[ \t]*/gm, '$1=');
  return parseEnv(text) as Environment;
}

/** The real environment wins over the file. */
export function readEnvironment(file = '.env'): Environment {
  return { ...(existsSync(file) && parseEnvFile(readFileSync(file))), ...process.env };
}
