import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { decodeText } from './decode-text';

export type Environment = Record<string, string | undefined>;

export function parseEnvFile(bytes: Buffer): Environment {
  // Node's parser keeps the spaces around `=` and at the start of a line as part of a name.
  const text = decodeText(bytes)
    .replace(/\r\n?/g, '\n')
    .replace(/^[ \t]*(?:export[ \t]+)?(\w+)[ \t]*=[ \t]*/gm, '$1=');
  return parseEnv(text) as Environment;
}

/** The real environment wins over the file. */
export function readEnvironment(file = '.env'): Environment {
  return { ...(existsSync(file) && parseEnvFile(readFileSync(file))), ...process.env };
}
